import type { Board, Position } from "@ferz/board/core";
import { DARK_SQUARES, EMPTY, hasSeveral, Role } from "@ferz/types/core";
import { generate, Moves } from "./generate";
import { MoveCounter } from "./move-sink";

/** The fifty-move rule, in half-moves. */
export const FIFTY_MOVES = 100;

const counter = new MoveCounter();

export function countLegalMoves(position: Position): i32 {
  counter.count = 0;
  generate<MoveCounter>(position, Moves.All, counter);
  return counter.count;
}

export function isCheckmate(position: Position): boolean {
  return position.inCheck() && countLegalMoves(position) === 0;
}

/** A mate on the hundredth half-move still counts. */
export function isFiftyMoveDraw(position: Position): boolean {
  return position.halfmoves >= FIFTY_MOVES && !isCheckmate(position);
}

/** No series of moves can mate: there is at most one knight, or only bishops on squares of one colour. */
export function isInsufficientMaterial(board: Board): boolean {
  if ((board.byRole(Role.Pawn) | board.orthogonalSliders()) !== EMPTY) return false;
  const knights = board.byRole(Role.Knight);
  const bishops = board.byRole(Role.Bishop);
  if (knights !== EMPTY) return !hasSeveral(knights | bishops);
  return (bishops & DARK_SQUARES) === EMPTY || (bishops & ~DARK_SQUARES) === EMPTY;
}
