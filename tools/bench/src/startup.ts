// From the start of the process to `readyok`, against the whole run of `node -e 0`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { FERZ, interleave, millisecondsOf, printRatio, timeToReady } from "./measure";

const [ours, bare] = await interleave(
  41,
  () => timeToReady(FERZ),
  () => millisecondsOf(() => once(spawn(process.execPath, ["-e", "0"]), "exit")),
);
printRatio("Start to readyok", ours, "node -e 0", bare, "ms");
