// Kindergarten bitboards: one multiplication gathers the blockers on a line into six bits, which index its attacks.
// The tables take 9 KB. Magic bitboards need a hundred times that, and a search keeps evicting them from the cache.
import {
  BACK_RANKS,
  type Bitboard,
  EMPTY,
  FILE_A,
  fileOf,
  low32,
  RANK_1,
  rankOf,
  type Square,
  shl,
  shr,
  squareAt,
  u64Array,
  wrappingMul,
} from "@ferz/types/core";
import { bothWays, nextSubset } from "./rays";

const FILE_B: Bitboard = 0x0202020202020202n;
const C2_TO_H7: Bitboard = 0x0080402010080400n;
/** The last square of a line hides nothing, so only the six inner ones can block. */
const INNER_RANK: Bitboard = 0x7en;
const INNER_FILE: Bitboard = FILE_A & ~BACK_RANKS;

/** For each square, its rising and then its falling diagonal. */
const DIAGONALS = u64Array(64 * 2);
/** By a slider's file and the files of its blockers: the whole files that it reaches. */
const FILES_REACHED = u64Array(8 * 64);
/** By a rook's rank and the ranks of its blockers: the squares that it reaches on the a-file. */
const RANKS_REACHED = u64Array(8 * 64);

export function bishopAttacks(from: Square, occupied: Bitboard): Bitboard {
  return (
    alongDiagonal(DIAGONALS[from * 2], from, occupied) |
    alongDiagonal(DIAGONALS[from * 2 + 1], from, occupied)
  );
}

export function rookAttacks(from: Square, occupied: Bitboard): Bitboard {
  return alongRank(from, occupied) | alongFile(from, occupied);
}

function alongDiagonal(line: Bitboard, from: Square, occupied: Bitboard): Bitboard {
  return line & FILES_REACHED[fileOf(from) * 64 + gather(occupied & line, FILE_B)];
}

/** A rank's blockers lie side by side already. */
function alongRank(from: Square, occupied: Bitboard): Bitboard {
  const start = from & 56;
  return shl(RANK_1, start) & FILES_REACHED[fileOf(from) * 64 + (low32(shr(occupied, start + 1)) & 63)];
}

function alongFile(from: Square, occupied: Bitboard): Bitboard {
  const blockers = shr(occupied, fileOf(from)) & INNER_FILE;
  return shl(RANKS_REACHED[rankOf(from) * 64 + gather(blockers, C2_TO_H7)], fileOf(from));
}

function gather(blockers: Bitboard, factor: u64): i32 {
  return low32(shr(wrappingMul(blockers, factor), 58));
}

function fillReach(place: i32): void {
  let onRank = EMPTY;
  let onFile = EMPTY;
  for (let subset = 0; subset < 64; subset++) {
    const reached = bothWays(squareAt(place, 0), 1, 0, onRank);
    FILES_REACHED[place * 64 + gather(onRank, FILE_B)] = wrappingMul(reached, FILE_A);
    RANKS_REACHED[place * 64 + gather(onFile, C2_TO_H7)] = bothWays(squareAt(0, place), 0, 1, onFile);
    onRank = nextSubset(onRank, INNER_RANK);
    onFile = nextSubset(onFile, INNER_FILE);
  }
}

for (let place = 0; place < 8; place++) fillReach(place);
for (let square = 0; square < 64; square++) {
  DIAGONALS[square * 2] = bothWays(square as Square, 1, 1, EMPTY);
  DIAGONALS[square * 2 + 1] = bothWays(square as Square, 1, -1, EMPTY);
}
