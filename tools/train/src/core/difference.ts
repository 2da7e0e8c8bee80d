import type { Board } from "@ferz/board/core";
import { type Bitboard, Color, Role } from "@ferz/types/core";

/** Native code reads a change as twice a feature, plus this. */
export enum Change {
  Came,
  Went,
}

/** The squares that do not hold the same on two boards. */
export function changedSquares(one: Board, other: Board): Bitboard {
  let changed = one.byColor(Color.White) ^ other.byColor(Color.White);
  for (let role = Role.Pawn; role <= Role.King; role++) changed |= one.byRole(role) ^ other.byRole(role);
  return changed;
}
