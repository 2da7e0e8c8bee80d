import type { Square } from "./brands";
import { abs, max } from "./machine";
import type { Color } from "./piece";

export const NO_SQUARE = 64 as Square;

/** Files and ranks count from 0. */
export function squareAt(file: i32, rank: i32): Square {
  return ((rank << 3) | file) as Square;
}

export function fileOf(square: Square): i32 {
  return square & 7;
}

export function rankOf(square: Square): i32 {
  return square >> 3;
}

/** The square as `color` sees it, with its own back rank first. */
export function seenBy(color: Color, square: Square): Square {
  return (square ^ (color * 56)) as Square;
}

/** The result must lie on the board. */
export function offsetBy(square: Square, offset: i32): Square {
  return (square + offset) as Square;
}

/** The offset of a pawn's step. */
export function forward(color: Color): i32 {
  return 8 - color * 16;
}

/** In king moves. */
export function distance(a: Square, b: Square): i32 {
  return max(abs(fileOf(a) - fileOf(b)), abs(rankOf(a) - rankOf(b)));
}
