// The board's geometry, square by square. It is slow, and serves to fill the attack tables.
import {
  type Bitboard,
  contains,
  EMPTY,
  fileOf,
  NO_SQUARE,
  only,
  rankOf,
  type Square,
  squareAt,
} from "@ferz/types/core";

/** `NO_SQUARE` where the step leaves the board. */
export function step(from: Square, files: i32, ranks: i32): Square {
  const file = fileOf(from) + files;
  const rank = rankOf(from) + ranks;
  return file < 0 || file > 7 || rank < 0 || rank > 7 ? NO_SQUARE : squareAt(file, rank);
}

/** Up to and including the first occupied square. */
function ray(from: Square, files: i32, ranks: i32, occupied: Bitboard): Bitboard {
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

/** Steps through the subsets of `mask`, starting from and returning to the empty set. */
export function nextSubset(subset: Bitboard, mask: Bitboard): Bitboard {
  return (subset - mask) & mask;
}
