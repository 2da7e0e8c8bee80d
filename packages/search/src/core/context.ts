import type { Position } from "@ferz/board/core";
import { Checks, Threats } from "@ferz/movegen/core";
import {
  destination,
  low32,
  type Move,
  PIECE_COUNT,
  type Piece,
  Role,
  type Square,
  shr,
  wrappingMul,
} from "@ferz/types/core";

export const PIECE_TO_COUNT = PIECE_COUNT * 64;
/** Stands for a null move, and for the moves before the root. */
export const NO_PIECE_TO = PIECE_TO_COUNT;

const PAWN_HASH_BITS = 8;
export const PAWN_HASH_COUNT = 1 << PAWN_HASH_BITS;

/** A piece and the square it goes to, as one number. */
export function pieceToOf(piece: Piece, to: Square): i32 {
  return piece * 64 + to;
}

/** What a move is judged by, besides the move itself. */
export class Context {
  readonly threats: Threats = new Threats();
  readonly checks: Checks = new Checks();
  pawnHash: i32 = 0;
  /** The opponent's last move, and our own three before it, each as a piece and its destination. */
  lastPieceTo: i32 = NO_PIECE_TO;
  ownPieceTo: i32 = NO_PIECE_TO;
  earlierPieceTo: i32 = NO_PIECE_TO;
  earliestPieceTo: i32 = NO_PIECE_TO;

  /** Sets what depends on the board. Only a node that orders quiet moves needs it. */
  survey(position: Position): void {
    this.threats.survey(position);
    this.checks.survey(position);
    const mixed = wrappingMul(position.byRole(Role.Pawn), 0x9e3779b97f4a7c15n);
    this.pawnHash = low32(shr(mixed, 64 - PAWN_HASH_BITS));
  }

  isRecapture(move: Move): boolean {
    return this.lastPieceTo !== NO_PIECE_TO && (this.lastPieceTo & 63) === destination(move);
  }

  /** Sets the earlier moves, for a node that `pieceTo` leads to from `parent`. */
  follow(parent: Context, grandparent: Context, pieceTo: i32): void {
    this.lastPieceTo = pieceTo;
    this.ownPieceTo = parent.lastPieceTo;
    this.earlierPieceTo = grandparent.ownPieceTo;
    this.earliestPieceTo = grandparent.earlierPieceTo;
  }
}
