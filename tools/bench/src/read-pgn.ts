// Reads the main lines of a file's games beside chess.js, then streams 100,000 of them as trees and watches the heap.
// Usage: node --expose-gc --import tsx read-pgn.ts games.pgn
import { readFileSync } from "node:fs";
import { readPgn } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { Chess } from "chess.js";
import { interleave, printRatio } from "./measure";

// As built, since tsx slows the source down.
const BUILT = new URL("../../../packages/api/dist/node/index.js", import.meta.url);
const { fromPgn, streamTrees }: typeof import("@ferz/api") = await import(BUILT.href);

const ROUNDS = 7;
const STREAMED_GAMES = 100_000;

if (process.argv.length !== 3 || !gc)
  throw new Error("usage: node --expose-gc --import tsx read-pgn.ts games.pgn");
const text = readFileSync(process.argv[2], "utf8");
// chess.js takes one game at a time, so it is spared the splitting.
const games = readPgn(text).map((entry) => unwrap(entry).text);

const withFerz = (): unknown[] => fromPgn(text).map(({ state }) => state?.fen);
const withChessJs = (): unknown[] =>
  games.map((game) => {
    const chess = new Chess();
    chess.loadPgn(game);
    return chess.fen();
  });
if (String(withFerz()) !== String(withChessJs())) throw new Error("the last positions differ");

/** By processor time, which a busy machine disturbs less. */
const speedOf = (read: () => unknown[]) => async (): Promise<number> => {
  const before = process.cpuUsage();
  read();
  const { user, system } = process.cpuUsage(before);
  return games.length / ((user + system) / 1e6);
};
const [ours, theirs] = await interleave(ROUNDS, speedOf(withFerz), speedOf(withChessJs));
printRatio(`Reading ${games.length} games`, ours, "chess.js", theirs, "games a second");

async function* endlessFile(): AsyncGenerator<Uint8Array> {
  while (true) yield Buffer.from(`${text}\n`);
}

let count = 0;
for await (const { error } of streamTrees(endlessFile())) {
  if (error) throw new Error(error);
  if (++count % (STREAMED_GAMES / 10) > 0) continue;
  gc();
  const { heapUsed, rss } = process.memoryUsage();
  console.log(
    `${count} games: heap ${(heapUsed / 2 ** 20).toFixed(1)} MB, process ${(rss / 2 ** 20).toFixed(0)} MB`,
  );
  if (count === STREAMED_GAMES) break;
}
