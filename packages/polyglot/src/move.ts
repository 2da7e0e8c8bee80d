import { destination, kindOf, type Move, MoveKind, origin, promotedRole } from "@ferz/types";

/** A move as a book writes it. As in Ferz, castling is the king taking its rook, and a knight is role 1. */
export function polyglotMove(move: Move): number {
  const promotion = kindOf(move) === MoveKind.Promotion ? promotedRole(move) : 0;
  return destination(move) | (origin(move) << 6) | (promotion << 12);
}

export interface BookMove {
  readonly move: Move;
  /** Above zero. */
  readonly weight: number;
}

/** Draws a move with odds in proportion to its weight. `chance` runs from 0 up to, but not to, 1. */
export function pickByWeight(moves: readonly BookMove[], chance: number): Move | undefined {
  let rest = chance * moves.reduce((sum, { weight }) => sum + weight, 0);
  for (const { move, weight } of moves) {
    rest -= weight;
    if (rest < 0) return move;
  }
  return undefined;
}
