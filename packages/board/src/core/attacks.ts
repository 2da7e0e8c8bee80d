import {
  type Bitboard,
  Color,
  EMPTY,
  FILE_A,
  FILE_H,
  forward,
  NO_SQUARE,
  only,
  Role,
  rotl,
  type Square,
  u64Array,
} from "@ferz/types/core";
import { bothWays, step } from "./rays";
import { bishopAttacks, rookAttacks } from "./sliders";

const PAWN_ATTACKS = u64Array(2 * 64);
const KNIGHT_ATTACKS = u64Array(64);
const KING_ATTACKS = u64Array(64);
const DIAGONALS = u64Array(64);
const ORTHOGONALS = u64Array(64);
const BETWEEN = u64Array(64 * 64);
const LINES = u64Array(64 * 64);

export function pawnAttacks(color: Color, from: Square): Bitboard {
  return PAWN_ATTACKS[color * 64 + from];
}

export function knightAttacks(from: Square): Bitboard {
  return KNIGHT_ATTACKS[from];
}

export function kingAttacks(from: Square): Bitboard {
  return KING_ATTACKS[from];
}

/**
 * For every role but the pawn.
 * @inline
 */
export function attacksOf(role: Role, from: Square, occupied: Bitboard): Bitboard {
  if (role === Role.Knight) return knightAttacks(from);
  if (role === Role.Bishop) return bishopAttacks(from, occupied);
  if (role === Role.Rook) return rookAttacks(from, occupied);
  if (role === Role.Queen) return bishopAttacks(from, occupied) | rookAttacks(from, occupied);
  return kingAttacks(from);
}

/** Where pawns attack toward the a-file. Rotating serves both colours, since no pawn is on a last rank. */
export function westAttacks(color: Color, pawns: Bitboard): Bitboard {
  return rotl(pawns & ~FILE_A, forward(color) - 1);
}

export function eastAttacks(color: Color, pawns: Bitboard): Bitboard {
  return rotl(pawns & ~FILE_H, forward(color) + 1);
}

/** A bishop's reach on an empty board. */
export function diagonalsOf(square: Square): Bitboard {
  return DIAGONALS[square];
}

/** A rook's reach on an empty board. */
export function orthogonalsOf(square: Square): Bitboard {
  return ORTHOGONALS[square];
}

/** The squares strictly between two that share a rank, file or diagonal; otherwise empty. */
export function between(a: Square, b: Square): Bitboard {
  return BETWEEN[a * 64 + b];
}

/** The whole rank, file or diagonal through two squares; otherwise empty. */
export function lineThrough(a: Square, b: Square): Bitboard {
  return LINES[a * 64 + b];
}

function traceLine(from: Square, files: i32, ranks: i32): void {
  const line = bothWays(from, files, ranks, EMPTY);
  if (files === 0 || ranks === 0) ORTHOGONALS[from] |= line;
  else DIAGONALS[from] |= line;

  let passed = EMPTY;
  for (let to = step(from, files, ranks); to !== NO_SQUARE; to = step(to, files, ranks)) {
    BETWEEN[from * 64 + to] = passed;
    LINES[from * 64 + to] = line | only(from);
    passed |= only(to);
  }
}

function fillTables(from: Square): void {
  for (let files = -2; files <= 2; files++) {
    for (let ranks = -2; ranks <= 2; ranks++) {
      const to = step(from, files, ranks);
      if (to === NO_SQUARE) continue;
      const lengthSquared = files * files + ranks * ranks;
      if (lengthSquared === 5) KNIGHT_ATTACKS[from] |= only(to);
      if (lengthSquared === 2) PAWN_ATTACKS[(ranks > 0 ? Color.White : Color.Black) * 64 + from] |= only(to);
      if (lengthSquared === 1 || lengthSquared === 2) {
        KING_ATTACKS[from] |= only(to);
        traceLine(from, files, ranks);
      }
    }
  }
}

for (let square = 0; square < 64; square++) fillTables(square as Square);
