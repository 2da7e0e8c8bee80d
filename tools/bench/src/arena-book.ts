// Times the arena from its start to the first engine move, with Stockfish on both sides.
// Usage: npx tsx tools/bench/src/arena-book.ts BOOK [games]
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { spawnArena, temporaryDirectory } from "./arena";
import { interleave, printRatio } from "./measure";

const [book, games = "1000"] = process.argv.slice(2);

/** An upper bound: the first game, of one move a side, is over by then. */
async function secondsToFirstGame(args: readonly string[]): Promise<number> {
  const pgn = join(temporaryDirectory(), "games.pgn");
  const started = performance.now();
  const arena = spawnArena([
    ...["--engine", "stockfish", "--engine", "stockfish", "--depth", "1", "--max-moves", "1"],
    ...["--games", games, "--concurrency", "1", "--pgn", pgn, ...args],
  ]);
  const exit = once(arena, "exit");
  while (!existsSync(pgn) || readFileSync(pgn).length === 0) {
    if (arena.exitCode !== null) throw new Error("the arena played no game");
    await sleep(10);
  }
  const seconds = (performance.now() - started) / 1000;
  arena.kill("SIGINT");
  await exit;
  return seconds;
}

const [withBook, builtIn] = await interleave(
  3,
  () => secondsToFirstGame(["--book", book]),
  () => secondsToFirstGame([]),
);
printRatio(book, withBook, "the built-in book", builtIn, "s");
