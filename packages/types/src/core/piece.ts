import type { Piece } from "./brands";

export enum Color {
  White,
  Black,
}

export enum Role {
  Pawn,
  Knight,
  Bishop,
  Rook,
  Queen,
  King,
  /** The role of `NO_PIECE`. */
  None,
}

export const PIECE_COUNT = 12;
export const NO_PIECE = 12 as Piece;

export function opposite(color: Color): Color {
  return color ^ 1;
}

export function pieceOf(color: Color, role: Role): Piece {
  return ((role << 1) | color) as Piece;
}

export function colorOf(piece: Piece): Color {
  return piece & 1;
}

export function roleOf(piece: Piece): Role {
  return piece >> 1;
}
