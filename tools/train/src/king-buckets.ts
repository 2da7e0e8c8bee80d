import { ONE_KING_BUCKET } from "@ferz/eval";

/**
 * The ways that the trainer divides the king's squares, by their number of buckets. Rank 1 comes first, and a
 * rank runs from the edge to the centre. A king spends the middlegame near home, so buckets are smallest there.
 */
// biome-ignore format: a rank to a group
export const KING_BUCKETS: Readonly<Record<number, readonly number[]>> = {
  1: ONE_KING_BUCKET,
  4: [0, 0, 1, 1,  2, 2, 2, 2,  3, 3, 3, 3,  3, 3, 3, 3,  3, 3, 3, 3,  3, 3, 3, 3,  3, 3, 3, 3,  3, 3, 3, 3],
  8: [0, 0, 1, 2,  4, 4, 3, 3,  5, 5, 6, 6,  5, 5, 6, 6,  7, 7, 7, 7,  7, 7, 7, 7,  7, 7, 7, 7,  7, 7, 7, 7],
};
