// Labelled games, one after another. A run that is killed can cut only the last of them.
import { err, ok, type Result } from "@ferz/types";
import * as v from "valibot";
import { type Format, readAt, readContainer } from "./container";
import { MAX_SET_UP_STEPS, START_COUNT } from "./core/start";
import { GAME_HEADER_BYTES, GameResult, NO_LABEL, stepLabel } from "./core/step";
import type { Block, Source } from "./source";

const HEADER = v.object({ labeller: v.string() });

/** From version 2, every label is to be learnt. From version 3, a game may start from any position. */
export const GAME_FILE: Format<v.InferOutput<typeof HEADER>> = {
  magic: "FERZGAME",
  version: 3,
  name: "game file",
  headers: { 1: HEADER, 2: HEADER, 3: HEADER },
};

export interface GameRecord {
  /** As `gameStart` gives it. */
  readonly start: number;
  readonly result: GameResult;
  readonly steps: Int32Array;
}

export interface GameFile extends Source {
  /** Where the last whole game ends. */
  readonly wholeBytes: number;
}

/** One game of each block is held out. */
export const BLOCK_GAMES = 100;
const READ_BYTES = 4 << 20;
/** No generated game comes near it. */
export const MAX_STEPS = 1 << 19;

export function encodeGame({ start, result, steps }: GameRecord): Uint8Array {
  const words = new Int32Array(2 + steps.length);
  words.set([steps.length, start | (result << 16)]);
  words.set(steps, 2);
  return new Uint8Array(words.buffer);
}

function countLabels(words: Int32Array, start: number, end: number): number {
  let labels = 0;
  for (let i = start; i < end; i++) if (stepLabel(words[i]) !== NO_LABEL) labels++;
  return labels;
}

export interface Tally {
  games: number;
  labels: number;
  bytes: number;
}

/** Counts up to `most` whole games. It stops early at one that is cut short or damaged. */
export function tallyGames(
  { buffer, byteOffset, length }: Uint8Array,
  most = Number.POSITIVE_INFINITY,
): Tally & { isDamaged: boolean } {
  const words = new Int32Array(buffer, byteOffset, length >> 2);
  const tally = { games: 0, labels: 0, bytes: 0, isDamaged: false };
  while (tally.games < most && tally.bytes + GAME_HEADER_BYTES <= length) {
    const at = tally.bytes / 4;
    const [steps, start, result] = [words[at] >>> 0, words[at + 1] & 0xffff, words[at + 1] >>> 16];
    tally.isDamaged =
      steps === 0 ||
      steps > MAX_STEPS ||
      start > START_COUNT + MAX_SET_UP_STEPS ||
      result > GameResult.WhiteWins;
    const end = at + 2 + steps;
    if (tally.isDamaged || end > words.length) break;
    tally.games++;
    tally.labels += countLabels(words, at + 2, end);
    tally.bytes = 4 * end;
  }
  return tally;
}

/** Reads the file through once, and keeps only where its blocks lie. */
export function readGameFile(path: string): Result<GameFile, string> {
  const container = readContainer(path, GAME_FILE);
  if (!container.ok) return container;
  const { version, header, offset } = container.value;
  const buffer = new Uint8Array(READ_BYTES);
  const blocks: (Block & Tally)[] = [];
  let [games, wholeBytes] = [0, offset];
  let unread = readAt(path, offset, buffer);
  for (let isFresh = true; ; ) {
    const tally = tallyGames(unread, BLOCK_GAMES - (games % BLOCK_GAMES));
    if (tally.isDamaged) return err(`${path}: game ${games + tally.games + 1} is damaged`);
    if (tally.games === 0 && isFresh) break;
    if (tally.games > 0 && games % BLOCK_GAMES === 0)
      blocks.push({ start: wholeBytes, games: 0, labels: 0, bytes: 0 });
    for (const field of ["games", "labels", "bytes"] as const)
      blocks[blocks.length - 1][field] += tally[field];
    games += tally.games;
    wholeBytes += tally.bytes;
    isFresh = tally.games === 0;
    unread = isFresh ? readAt(path, wholeBytes, buffer) : unread.subarray(tally.bytes);
  }
  const kind = version === 1 ? "unfiltered games" : "games";
  return ok({ path, kind, labeller: header.labeller, games, blocks, heldOut: blocks, wholeBytes });
}
