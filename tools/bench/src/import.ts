// A process that imports the built package and lists the first legal moves, beside one that does nothing.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { interleave, millisecondsOf, printRatio } from "./measure";

const ROUNDS = 31;
const PROGRAM = `
  import { createInitialGameState, getLegalMoves } from "ferz";
  if (getLegalMoves(createInitialGameState()).length !== 20) process.exit(1);`;

const timeOf = (args: string[]) => (): Promise<number> =>
  millisecondsOf(async () =>
    execFileSync(process.execPath, args, { cwd: join(import.meta.dirname, "../../..") }),
  );

const [ours, bare] = await interleave(
  ROUNDS,
  timeOf(["--input-type=module", "-e", PROGRAM]),
  timeOf(["-e", "0"]),
);
printRatio("Importing ferz", ours, "node -e 0", bare, "ms");
