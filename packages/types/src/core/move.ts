import type { Move, Square } from "./brands";
import type { Role } from "./piece";
import { rankOf, squareAt } from "./square";

export enum MoveKind {
  Normal,
  /** Written as the king taking its own rook, which is unambiguous in Chess960 too. */
  Castle,
  EnPassant,
  Promotion,
}

export const NO_MOVE = 0 as Move;

export function moveOf(from: Square, to: Square, kind: MoveKind = MoveKind.Normal): Move {
  return (from | (to << 6) | (kind << 12)) as Move;
}

export function promotionOf(from: Square, to: Square, role: Role): Move {
  return (moveOf(from, to, MoveKind.Promotion) | ((role - 1) << 14)) as Move;
}

/** A number that sorts moves by score, which must fit sixteen signed bits. */
export function packMove(move: Move, score: i32): i32 {
  return (score << 16) | move;
}

/** The move held in the low sixteen bits of a stored number. */
export function unpackMove(bits: i32): Move {
  return (bits & 0xffff) as Move;
}

export function origin(move: Move): Square {
  return (move & 63) as Square;
}

export function destination(move: Move): Square {
  return ((move >> 6) & 63) as Square;
}

/** Origin and destination as one number below 4096. */
export function fromTo(move: Move): i32 {
  return move & 0xfff;
}

export function kindOf(move: Move): MoveKind {
  return (move >> 12) & 3;
}

/** Only for promotions. */
export function promotedRole(move: Move): Role {
  return (move >> 14) + 1;
}

export function isKingside(castle: Move): boolean {
  return destination(castle) > origin(castle);
}

export function castledKing(castle: Move): Square {
  return squareAt(isKingside(castle) ? 6 : 2, rankOf(origin(castle)));
}

export function castledRook(castle: Move): Square {
  return squareAt(isKingside(castle) ? 5 : 3, rankOf(origin(castle)));
}

/** Where the pawn stands that an en-passant capture onto `target` takes. */
export function enPassantVictim(target: Square): Square {
  return (target ^ 8) as Square;
}
