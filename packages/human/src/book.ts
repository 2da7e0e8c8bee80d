// How often people have played each move in the common openings. It gives the model three more cues for each move.
import type { Position } from "@ferz/board";
import type { Move } from "@ferz/types";

/** The games of each move, by its `bookKey`, in each class of players. */
export type Book = ReadonlyMap<number, readonly number[]>;

/** The ratings at which the later classes begin. */
const CLASS_LIMITS = [1400, 1900];
export const CLASSES = CLASS_LIMITS.length + 1;
export const BOOK_PLIES = 24;

export const classOf = (rating: number): number => CLASS_LIMITS.filter((limit) => rating >= limit).length;

export const bookKey = (position: Position, move: Move): number =>
  (Number(position.key & 0xffffffffn) ^ Math.imul(move, 0x9e3779b1)) >>> 0;

const BANDS = 14;
export const BOOK_ROWS = 3 * BANDS;
/** With fewer games than this, one class's shares say little. */
const CLASS_GAMES = 8;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** 0 where there are no games, and 1 where they all went another way. Above that each band is two thirds of the next. */
function shareBand(games: number, total: number): number {
  if (games === 0) return Math.min(total, 1);
  let band = BANDS - 1;
  for (let limit = 0.8 * total; games < limit && band > 2; limit /= 1.5) band--;
  return band;
}

/** Rows below `BOOK_ROWS`, for each move's counts. */
export function bookCues(counts: readonly (readonly number[])[], rating: number): number[][] {
  const games = counts.map(sum);
  const peers = counts.map((byClass) => byClass[classOf(rating)] ?? 0);
  const [total, allPeers] = [sum(games), sum(peers)];
  return games.map((count, index) => [
    Math.min(32 - Math.clz32(count), BANDS - 1),
    BANDS + shareBand(count, total),
    2 * BANDS + (allPeers < CLASS_GAMES ? 0 : shareBand(peers[index], allPeers)),
  ]);
}
