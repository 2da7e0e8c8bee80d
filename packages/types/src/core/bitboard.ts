import type { Bitboard, Square } from "./brands";
import { shl, shr, trailingZeros } from "./machine";
import { Color } from "./piece";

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

/** One rank toward `color`'s enemy. */
export function advanced(color: Color, set: Bitboard): Bitboard {
  return color === Color.White ? shl(set, 8) : shr(set, 8);
}

/** The squares to the left and right. */
export function beside(set: Bitboard): Bitboard {
  return shr(set & ~FILE_A, 1) | shl(set & ~FILE_H, 1);
}

/** The set, and every square a king's step from it. */
export function surroundings(set: Bitboard): Bitboard {
  const row = set | beside(set);
  return row | shl(row, 8) | shr(row, 8);
}

/**
 * The squares that lie ahead on the same files, as `color` sees it.
 * @inline
 */
export function frontSpan(color: Color, set: Bitboard): Bitboard {
  return color === Color.White ? northFill(shl(set, 8)) : southFill(shr(set, 8));
}

/** The whole files that the set touches. */
export function fileFill(set: Bitboard): Bitboard {
  return (southFill(set) & RANK_1) * FILE_A;
}

function northFill(set: Bitboard): Bitboard {
  set |= shl(set, 8);
  set |= shl(set, 16);
  return set | shl(set, 32);
}

function southFill(set: Bitboard): Bitboard {
  set |= shr(set, 8);
  set |= shr(set, 16);
  return set | shr(set, 32);
}
