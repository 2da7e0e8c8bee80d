// The board's geometry, square by square. It is slow, and serves to fill the tables in attacks.ts.
import {
  BACK_RANKS,
  type Bitboard,
  contains,
  EMPTY,
  FILE_A,
  FILE_H,
  fileOf,
  NO_SQUARE,
  only,
  RANK_1,
  Role,
  rankOf,
  type Square,
  shl,
  squareAt,
} from "@ferz/types/core";

/** `NO_SQUARE` where the step leaves the board. */
export function step(from: Square, files: i32, ranks: i32): Square {
  const file = fileOf(from) + files;
  const rank = rankOf(from) + ranks;
  return file < 0 || file > 7 || rank < 0 || rank > 7 ? NO_SQUARE : squareAt(file, rank);
}

/** Up to and including the first occupied square. */
export function ray(from: Square, files: i32, ranks: i32, occupied: Bitboard): Bitboard {
  let reached = EMPTY;
  for (let to = step(from, files, ranks); to !== NO_SQUARE; to = step(to, files, ranks)) {
    reached |= only(to);
    if (contains(occupied, to)) break;
  }
  return reached;
}

export function bothWays(from: Square, files: i32, ranks: i32, occupied: Bitboard): Bitboard {
  return ray(from, files, ranks, occupied) | ray(from, -files, -ranks, occupied);
}

/** `slider` is a bishop or a rook. */
export function slide(slider: Role, from: Square, occupied: Bitboard): Bitboard {
  return slider === Role.Bishop
    ? bothWays(from, 1, 1, occupied) | bothWays(from, 1, -1, occupied)
    : bothWays(from, 1, 0, occupied) | bothWays(from, 0, 1, occupied);
}

/** The squares that can block a slider. The last square of a ray hides nothing. */
export function blockerMask(slider: Role, from: Square): Bitboard {
  const farRanks = BACK_RANKS & ~shl(RANK_1, rankOf(from) * 8);
  const farFiles = (FILE_A | FILE_H) & ~shl(FILE_A, fileOf(from));
  return slide(slider, from, EMPTY) & ~(farRanks | farFiles);
}

/** Steps through the subsets of `mask`, starting from and returning to the empty set. */
export function nextSubset(subset: Bitboard, mask: Bitboard): Bitboard {
  return (subset - mask) & mask;
}
