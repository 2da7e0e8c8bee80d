// Resident memory over 5,000 searches, each in a new game, while Hash and Threads keep changing.
import { unwrap } from "@ferz/types";
import { FERZ, memoryOf, POSITIONS, percentile, printRatio, startReady } from "./measure";

const SEARCHES = 5000;
const BLOCK = 1000;
const HASH_SIZES = [1, 16, 64, 4, 32];
const THREAD_COUNTS = [1, 2, 4, 3];
const FENS = Object.values(POSITIONS);

const ferz = await startReady(FERZ);
const medians: number[] = [];
let samples: number[] = [];
for (let search = 1; search <= SEARCHES; search++) {
  if (search % 10 === 0) unwrap(ferz.setOption("Hash", HASH_SIZES[(search / 10) % HASH_SIZES.length]));
  if (search % 25 === 0)
    unwrap(ferz.setOption("Threads", THREAD_COUNTS[(search / 25) % THREAD_COUNTS.length]));
  unwrap(await ferz.newGame());
  unwrap(await ferz.go({ fen: FENS[search % FENS.length] }, { nodes: 2000 }));
  samples.push(memoryOf(ferz, "now"));
  if (search % BLOCK !== 0) continue;
  medians.push(percentile(samples, 50));
  console.log(
    `Up to search ${search}: median ${medians.at(-1)?.toFixed(0)} MB, most ${Math.max(...samples).toFixed(0)} MB`,
  );
  samples = [];
}
printRatio("Last 1,000 searches", medians[medians.length - 1], "first 1,000", medians[0], "MB");
await ferz.quit();
