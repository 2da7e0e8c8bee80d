import type { Position } from "@ferz/board/core";
import { Color, div, NO_PIECE, NO_SQUARE, pieceOf, Role, squareAt } from "@ferz/types/core";

export const STANDARD_START = 518;
export const START_COUNT = 960;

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
