// A thread's games. They take their turns together, so that the networks get many positions at a time.
import { type Address, addressAt, objectArray, shl, widen } from "@ferz/types/core";
import { GAMES } from "./recipe";
import { RUN_BYTES, RUN_LENGTH } from "./sample";
import { Sparring } from "./sparring";

const games = objectArray<Sparring>(GAMES);
for (let i = 0; i < GAMES; i++) games[i] = new Sparring();

/** Replaces those that are over with the seed's games from number `next` on. Returns the number after those. */
export function startGames(seed: i32, next: i32): i32 {
  for (let i = 0; i < GAMES; i++)
    if (games[i].playout.isOver) games[i].begin(shl(widen(seed), 32) | widen(next++));
  return next;
}

/** Writes a run for each game, and returns how many samples they hold. */
export function proposeMoves(runs: Address): i32 {
  let samples = 0;
  for (let i = 0; i < GAMES; i++) samples += games[i].propose(addressAt(runs, i, RUN_BYTES));
  return samples;
}

/** The student's scores have 32 bits, and lie as the samples do. */
export function playMoves(scores: Address): void {
  for (let i = 0; i < GAMES; i++) games[i].play(addressAt(scores, i * RUN_LENGTH, 4));
}

/** Returns how many bytes they take. */
export function writeGames(start: Address): i32 {
  let end = start;
  for (let i = 0; i < GAMES; i++) end = games[i].writeGame(end);
  return (end - start) as i32;
}
