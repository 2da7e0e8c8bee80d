import type { Board } from "@ferz/board/core";
import { type Bitboard, Color, Role } from "@ferz/types/core";

/** The squares that do not hold the same on two boards. */
export function changedSquares(one: Board, other: Board): Bitboard {
  let changed = one.byColor(Color.White) ^ other.byColor(Color.White);
  for (let role = Role.Pawn; role <= Role.King; role++) changed |= one.byRole(role) ^ other.byRole(role);
  return changed;
}
