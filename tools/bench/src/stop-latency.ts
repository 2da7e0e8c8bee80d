// From `stop` to `bestmove`, 1,000 times, against Stockfish. Argument: the number of threads.
import { setTimeout as pause } from "node:timers/promises";
import { unwrap } from "@ferz/types";
import { findStockfish, type UciClient } from "@ferz/uci/client";
import { FERZ, millisecondsOf, POSITIONS, percentile, printRatio, startReady } from "./measure";

const FENS = Object.values(POSITIONS);

async function latency(engine: UciClient, round: number): Promise<number> {
  const answer = engine.go({ fen: FENS[round % FENS.length] }, {});
  await pause(1 + (round % 29));
  return millisecondsOf(async () => {
    engine.send("stop");
    unwrap(await answer);
  });
}

const engines = [await startReady(FERZ), await startReady(unwrap(findStockfish()))];
for (const engine of engines) {
  unwrap(engine.setOption("Threads", process.argv[2] ?? 1));
  unwrap(await engine.ready());
}
const [ours, theirs]: number[][] = [[], []];
for (let round = 0; round < 1000; round++) {
  ours.push(await latency(engines[0], round));
  theirs.push(await latency(engines[1], round));
}
for (const percent of [50, 99, 100]) {
  const subject = `Percentile ${percent}`;
  printRatio(subject, percentile(ours, percent), engines[1].name, percentile(theirs, percent), "ms");
}
await Promise.all(engines.map((engine) => engine.quit()));
