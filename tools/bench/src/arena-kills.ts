// Kills the arena at 50 random moments, resumes it each time, and checks that no game was lost or doubled.
// Usage: npx tsx tools/bench/src/arena-kills.ts
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readPgn } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { SCRIPTED_ENGINE } from "@ferz/uci/client/testing";
import { playMatch, spawnArena, temporaryDirectory } from "./arena";

const KILLS = 50;
const GAMES = 3000;

const directory = temporaryDirectory();
const engine = ["--engine", SCRIPTED_ENGINE];
const read = (file: string): string => readFileSync(join(directory, file), "utf8");
const wholeLines = (): string => read("games.jsonl").replace(/[^\n]*$/, "");

/** Resolves when the arena next touches the file. */
function changeOf(file: string): Promise<void> {
  return new Promise((resolve) => {
    const watcher = watch(directory, (_, name) => name === file && resolve(watcher.close()));
  });
}

let saved = "";
for (let kill = 0; kill < KILLS; kill++) {
  const first = [
    ...engine,
    ...engine,
    "--nodes",
    "1",
    "--plies",
    "0",
    "--games",
    String(GAMES),
    "--out",
    directory,
  ];
  // One kill in five falls while the arena recovers, and the rest while it plays and saves.
  const moment = changeOf(kill % 5 === 4 ? "lock" : "games.pgn");
  const arena = spawnArena(kill === 0 ? first : ["--resume", directory]);
  const exit = once(arena, "exit");
  await Promise.race([moment.then(() => sleep((kill === 0 ? 1000 : 0) + 400 * Math.random())), exit]);
  arena.kill("SIGKILL");
  assert.equal((await exit)[1], "SIGKILL", "the arena ended before it could be killed");
  assert.ok(wholeLines().startsWith(saved), "a saved game was lost or changed");
  saved = wholeLines();
}

const result = await playMatch(["--resume", directory]);
const everyGame = Array.from({ length: GAMES }, (_, index) => index);
const sorted = (indices: number[]): number[] => indices.sort((a, b) => a - b);
assert.equal(result.games, GAMES);
assert.deepEqual(
  sorted(
    wholeLines()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).index),
  ),
  everyGame,
);
assert.deepEqual(
  sorted(readPgn(read("games.pgn")).map((entry) => Number(unwrap(entry).tags.get("Round")) - 1)),
  everyGame,
);
console.log(
  `${KILLS} kills over the first ${saved.split("\n").length - 1} games: all ${GAMES} are saved once, in the state and in the PGN`,
);
