// The network's shape, which docs/training.md describes. Each side's view of the board feeds a wide hidden layer,
// whose weights depend on the bucket of that side's king. Its neurons are multiplied in pairs. Those products and
// the classical terms feed a head of small layers, and there is one head for each band of material.
import { type Color, colorOf, fileOf, min, type Piece, roleOf, type Square } from "@ferz/types/core";

export const FEATURE_COUNT = 768;
export const OUTPUT_BUCKETS = 8;
/** The width is the hidden layer's number of pairs of neurons, and a multiple of this. */
export const WIDTH_STEP = 32;
export const MAX_WIDTH = 1024;
/** After mirroring. The network's file puts each of them in a bucket. */
export const KING_SQUARES = 32;
export const MAX_KING_BUCKETS = 16;
/** Keeps the feature weights within 24 MiB. */
export const MAX_BUCKETS_TIMES_WIDTH = 8192;

/** The head's inputs are the terms, and then the products of each view. */
export const TERM_COUNT = 128;
export const FIRST_WIDTH = 16;
export const SECOND_WIDTH = 32;
/** The first layer's neurons pass on clipped, squared and as they are. The second layer reads the first two forms. */
export const SECOND_INPUTS = 2 * FIRST_WIDTH;
/** The output reads all three, and then from here on the second layer. */
export const SECOND_LAYER_START = 3 * FIRST_WIDTH;
export const OUTPUT_INPUTS = SECOND_LAYER_START + SECOND_WIDTH;

/** What 1.0 is stored as in the hidden layer, where it is also the ceiling of the activation. */
export const HIDDEN_ONE = 255;
/** The bits that a product of two neurons drops. */
export const PRODUCT_SHIFT = 7;
/** What 1.0 is stored as in the head's inputs. */
export const INPUT_BITS = 9;
export const INPUT_ONE = 1 << INPUT_BITS;
/** And a count of one among the terms. */
export const TERM_ONE = INPUT_ONE >> 2;
/** What 1.0 is stored as in the head's weights and neurons. */
export const HEAD_BITS = 10;
export const HEAD_ONE = 1 << HEAD_BITS;
export const HEAD_CEILING = 4 * HEAD_ONE;
/** In centipawns for an output of 1.0. */
export const MAX_SCALE = 500;

/** What to xor a square with, so that `viewer` sits at the bottom with its king on files a to d. */
export function orientation(viewer: Color, king: Square): i32 {
  return viewer * 56 + (fileOf(king) >> 2) * 7;
}

/** `view` is the king's `orientation`. */
export function kingSquareIndex(king: Square, view: i32): i32 {
  return (((king ^ view) >> 3) << 2) | ((king ^ view) & 3);
}

/** `view` is the viewer's `orientation`. */
export function featureIndex(viewer: Color, view: i32, piece: Piece, square: Square): i32 {
  return (colorOf(piece) ^ viewer) * 384 + roleOf(piece) * 64 + (square ^ view);
}

export function inputCount(width: i32): i32 {
  return TERM_COUNT + 2 * width;
}

export function outputBucket(pieceCount: i32): i32 {
  return min((pieceCount - 1) >> 2, OUTPUT_BUCKETS - 1);
}
