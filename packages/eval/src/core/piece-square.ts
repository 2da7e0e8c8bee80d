// What a piece is worth on each square, in the middlegame and in the endgame, for White.
import {
  abs,
  Color,
  colorOf,
  fileOf,
  i32Array,
  PIECE_COUNT,
  type Piece,
  Role,
  rankOf,
  roleOf,
  type Square,
  seenBy,
} from "@ferz/types/core";

/** Both values in one number, so that one addition serves both. */
function phased(middlegame: i32, endgame: i32): i32 {
  return middlegame + (endgame << 16);
}

export function middlegameOf(value: i32): i32 {
  return (value << 16) >> 16;
}

export function endgameOf(value: i32): i32 {
  return (value + 0x8000) >> 16;
}

/** From 0 on the edge to 3 in the middle. */
function inward(line: i32): i32 {
  return (7 - abs(2 * line - 7)) >> 1;
}

function worth(role: Role, square: Square): i32 {
  const rank = rankOf(square);
  const file = inward(fileOf(square));
  const centre = file + inward(rank);
  const undeveloped = rank === 0 ? 12 : 0;
  if (role === Role.Pawn)
    return phased(90 + (rank - 1) * (1 + file * file), 100 + 3 * (rank - 1) * (rank - 1));
  if (role === Role.Knight) return phased(290 + 10 * centre - undeveloped, 285 + 8 * centre);
  if (role === Role.Bishop) return phased(320 + 5 * centre - undeveloped, 315 + 4 * centre);
  if (role === Role.Rook) return phased(470 + 5 * file + (rank === 6 ? 20 : 0), 540 + 2 * rank);
  if (role === Role.Queen) return phased(950 + centre, 960 + 6 * centre);
  return phased((file === 3 ? 0 : 25) - 30 * rank, 12 * centre);
}

const VALUES = i32Array(PIECE_COUNT * 64);
for (let index = 0; index < PIECE_COUNT * 64; index++) {
  const piece = (index >> 6) as Piece;
  const value = worth(roleOf(piece), seenBy(colorOf(piece), (index & 63) as Square));
  VALUES[index] = colorOf(piece) === Color.White ? value : -value;
}

export function pieceSquareValue(piece: Piece, square: Square): i32 {
  return VALUES[piece * 64 + square];
}
