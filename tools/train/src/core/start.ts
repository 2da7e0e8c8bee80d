import type { Position } from "@ferz/board/core";
import {
  type Address,
  BACK_RANKS,
  Color,
  countOnes,
  div,
  EMPTY,
  load32,
  NO_PIECE,
  NO_SQUARE,
  only,
  PIECE_COUNT,
  type Piece,
  pieceOf,
  Role,
  type Square,
  squareAt,
} from "@ferz/types/core";
import { gameLength, gameStart, stepAt } from "./step";

export const STANDARD_START = 518;
export const START_COUNT = 960;
/** Where a game starts from any other position, its first step holds that position's state, and one follows for each man. */
export const MAX_SET_UP_STEPS = 33;
export const BAD_START = -1;

export function stateBits(turn: Color, enPassant: Square): i32 {
  return turn | (enPassant << 1);
}

export function manBits(piece: Piece, square: Square, mayCastle: boolean): i32 {
  return square | (piece << 6) | (mayCastle ? 1 << 10 : 0);
}

/** Returns how many of the game's steps that took, or `BAD_START`. */
export function setUpGame(position: Position, game: Address): i32 {
  const steps = gameStart(game) - START_COUNT;
  if (steps < 0) {
    setUp(position, gameStart(game));
    return 0;
  }
  if (steps > gameLength(game)) return BAD_START;
  position.clear();
  position.castlingRooks = EMPTY;
  for (let i = 1; i < steps; i++) {
    const man = load32(stepAt(game, i));
    const square = (man & 63) as Square;
    const piece = ((man >> 6) & 15) as Piece;
    if (piece >= PIECE_COUNT || position.pieceAt(square) !== NO_PIECE) return BAD_START;
    position.put(piece, square);
    if ((man & (1 << 10)) !== 0) position.castlingRooks |= only(square);
  }
  const state = load32(stepAt(game, 0));
  position.turn = state & 1;
  position.enPassant = ((state >> 1) & 127) as Square;
  position.halfmoves = 0;
  if (!isPlayable(position)) return BAD_START;
  position.refresh();
  return steps;
}

function isPlayable(position: Position): boolean {
  return (
    countOnes(position.pieces(Color.White, Role.King)) === 1 &&
    countOnes(position.pieces(Color.Black, Role.King)) === 1 &&
    (position.byRole(Role.Pawn) & BACK_RANKS) === EMPTY &&
    position.enPassant <= NO_SQUARE
  );
}

/** Sets up a Chess960 starting position by its number, whose digits place the bishops, the queen and the knights. */
export function setUp(position: Position, start: i32): void {
  position.clear();
  putPair(position, Role.Bishop, 2 * (start & 3) + 1);
  putPair(position, Role.Bishop, 2 * ((start >> 2) & 3));
  putOnFreeFile(position, Role.Queen, (start >> 4) % 6);

  // The ten ways to choose two of five files, in order.
  let left = 0;
  let gap = div(start, 96);
  for (; gap >= 4 - left; left++) gap -= 4 - left;
  putOnFreeFile(position, Role.Knight, left);
  putOnFreeFile(position, Role.Knight, left + gap);

  putOnFreeFile(position, Role.King, 1);
  putOnFreeFile(position, Role.Rook, 0);
  putOnFreeFile(position, Role.Rook, 0);
  position.turn = Color.White;
  position.enPassant = NO_SQUARE;
  position.halfmoves = 0;
  position.castlingRooks = position.byRole(Role.Rook);
  position.refresh();
}

function putOnFreeFile(position: Position, role: Role, skipped: i32): void {
  let file = 0;
  while (position.pieceAt(squareAt(file, 0)) !== NO_PIECE || skipped-- > 0) file++;
  putPair(position, role, file);
}

/** With their pawns. */
function putPair(position: Position, role: Role, file: i32): void {
  position.put(pieceOf(Color.White, role), squareAt(file, 0));
  position.put(pieceOf(Color.White, Role.Pawn), squareAt(file, 1));
  position.put(pieceOf(Color.Black, Role.Pawn), squareAt(file, 6));
  position.put(pieceOf(Color.Black, role), squareAt(file, 7));
}
