// Perft against Stockfish's `go perft`: one thread, no hash, bulk counting. Argument: a path to Stockfish.
import { unwrap } from "@ferz/types";
import { findStockfish, type UciClient } from "@ferz/uci/client";
import { FERZ, interleave, POSITIONS, printRatio, startReady } from "./measure";

async function speed(engine: UciClient, fen: string, depth: number): Promise<number> {
  const started = performance.now();
  const { nodes } = unwrap(await engine.perft({ fen }, depth));
  return Number(nodes) / (performance.now() - started) / 1000;
}

const ferz = await startReady(FERZ);
const stockfish = await startReady(unwrap(findStockfish(process.argv[2])));
for (const [name, depth] of [
  ["start", 6],
  ["kiwipete", 5],
] as const) {
  const [ours, theirs] = await interleave(
    7,
    () => speed(ferz, POSITIONS[name], depth),
    () => speed(stockfish, POSITIONS[name], depth),
  );
  printRatio(`${name}, depth ${depth}`, ours, stockfish.name, theirs, "M nodes/s");
}
await Promise.all([ferz.quit(), stockfish.quit()]);
