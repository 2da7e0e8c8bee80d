// From the start of the process to `readyok`, against the whole run of `node -e 0`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { FERZ, interleave, millisecondsOf, printRatio, startReady } from "./measure";

async function timeToReady(): Promise<number> {
  const started = performance.now();
  const ferz = await startReady(FERZ);
  const milliseconds = performance.now() - started;
  await ferz.quit();
  return milliseconds;
}

const [ours, bare] = await interleave(41, timeToReady, () =>
  millisecondsOf(() => once(spawn(process.execPath, ["-e", "0"]), "exit")),
);
printRatio("Start to readyok", ours, "node -e 0", bare, "ms");
