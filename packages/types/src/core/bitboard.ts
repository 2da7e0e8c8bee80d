import type { Bitboard, Square } from "./brands";
import { shl, trailingZeros } from "./machine";
import type { Color } from "./piece";

export const EMPTY: Bitboard = 0n;
export const FULL: Bitboard = 0xffffffffffffffffn;
export const FILE_A: Bitboard = 0x0101010101010101n;
export const FILE_H: Bitboard = 0x8080808080808080n;
export const RANK_1: Bitboard = 0x00000000000000ffn;
export const BACK_RANKS: Bitboard = 0xff000000000000ffn;
export const DARK_SQUARES: Bitboard = 0xaa55aa55aa55aa55n;

export function only(square: Square): Bitboard {
  return shl(1n, square);
}

export function contains(set: Bitboard, square: Square): boolean {
  return (set & only(square)) !== EMPTY;
}

/** The lowest square, or `NO_SQUARE` of the empty set. */
export function first(set: Bitboard): Square {
  return trailingZeros(set) as Square;
}

export function withoutFirst(set: Bitboard): Bitboard {
  return set & (set - 1n);
}

export function hasSeveral(set: Bitboard): boolean {
  return withoutFirst(set) !== EMPTY;
}

/** A rank counted from `color`'s own side, where 0 is its back rank. */
export function relativeRank(color: Color, rank: i32): Bitboard {
  return shl(RANK_1, (rank ^ (color * 7)) << 3);
}
