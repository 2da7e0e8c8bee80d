// An executable against the npm build on this Node: the time to `readyok`, and the speeds of search and perft.
// Usage: executable.ts release/ferz-linux-x64
import { unwrap } from "@ferz/types";
import { commandFor, type UciClient } from "@ferz/uci/client";
import {
  FERZ,
  interleave,
  millisecondsOf,
  POSITIONS,
  printRatio,
  searchSpeed,
  startReady,
  timeToReady,
} from "./measure";

if (process.argv.length !== 3) throw new Error("usage: executable.ts FILE");
const executable = commandFor(process.argv[2]);

function report(subject: string, [ours, theirs]: [number, number], unit: string): void {
  printRatio(subject, ours, `npm build on Node ${process.versions.node}`, theirs, unit);
}

const timePerft = (engine: UciClient): Promise<number> =>
  millisecondsOf(async () => unwrap(await engine.perft({ fen: POSITIONS.kiwipete }, 5, 60_000)));

report(
  "Start to readyok",
  await interleave(
    41,
    () => timeToReady(executable),
    () => timeToReady(FERZ),
  ),
  "ms",
);

const [ours, theirs] = [await startReady(executable), await startReady(FERZ)];
report(
  "Search",
  await interleave(
    7,
    () => searchSpeed(ours),
    () => searchSpeed(theirs),
  ),
  "M nodes/s",
);
report(
  "Perft",
  await interleave(
    11,
    () => timePerft(ours),
    () => timePerft(theirs),
  ),
  "ms",
);
await Promise.all([ours.quit(), theirs.quit()]);
