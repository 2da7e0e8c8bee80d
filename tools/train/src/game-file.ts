// Labelled games, one after another. A run that is killed can cut only the last of them.
import { readFileSync } from "node:fs";
import { CHESS960_COUNT } from "@ferz/board";
import { err, ok, type Result } from "@ferz/types";
import { type Format, readContainer } from "./container";
import { NO_LABEL, stepLabel } from "./core/step";

export const GAME_FILE: Format<{ readonly labeller: string }> = {
  magic: "FERZGAME",
  version: 1,
  name: "game file",
  fields: { labeller: "string" },
};

export enum GameResult {
  BlackWins,
  Draw,
  WhiteWins,
}

export interface GameRecord {
  /** The Chess960 number of the starting position. */
  readonly start: number;
  readonly result: GameResult;
  readonly steps: Int32Array;
}

export interface GameFile {
  readonly labeller: string;
  readonly games: readonly GameRecord[];
  /** Where the last whole game ends. */
  readonly wholeBytes: number;
}

/** No generated game comes near it. */
export const MAX_STEPS = 1 << 19;

export function encodeGame({ start, result, steps }: GameRecord): Uint8Array {
  const words = new Int32Array(2 + steps.length);
  words.set([steps.length, start | (result << 16)]);
  words.set(steps, 2);
  return new Uint8Array(words.buffer);
}

export function countLabels({ steps }: GameRecord): number {
  let labels = 0;
  for (const step of steps) if (stepLabel(step) !== NO_LABEL) labels++;
  return labels;
}

export function readGameFile(path: string): Result<GameFile, string> {
  const container = readContainer(path, GAME_FILE);
  if (!container.ok) return container;
  const { header, offset } = container.value;
  const bytes = readFileSync(path).subarray(offset);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / 4));

  const games: GameRecord[] = [];
  let next = 0;
  while (next + 2 <= words.length) {
    const [length, start, result] = [words[next] >>> 0, words[next + 1] & 0xffff, words[next + 1] >>> 16];
    if (length === 0 || length > MAX_STEPS || start >= CHESS960_COUNT || result > GameResult.WhiteWins) {
      return err(`${path}: game ${games.length + 1} is damaged`);
    }
    const end = next + 2 + length;
    if (end > words.length) break;
    games.push({ start, result, steps: words.subarray(next + 2, end) });
    next = end;
  }
  return ok({ labeller: header.labeller, games, wholeBytes: offset + next * 4 });
}
