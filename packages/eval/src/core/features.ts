// The network's shape: 768 inputs for each side's view, whose weights depend on the bucket of that side's king;
// one hidden layer that both views share; and one output for each band of material.
import { type Color, colorOf, fileOf, min, type Piece, roleOf, type Square } from "@ferz/types/core";

export const FEATURE_COUNT = 768;
export const OUTPUT_BUCKETS = 8;
/** The hidden layer's width is a multiple of this. */
export const WIDTH_STEP = 32;
export const MAX_WIDTH = 1024;
/** After mirroring. The network's file puts each of them in a bucket. */
export const KING_SQUARES = 32;
export const MAX_KING_BUCKETS = 16;
/** Keeps the feature weights within 12 MiB. */
export const MAX_BUCKETS_TIMES_WIDTH = 8192;

/** What 1.0 is stored as in the hidden layer, where it is also the ceiling of the activation. */
export const HIDDEN_ONE = 255;
/** What 1.0 is stored as in the output weights. */
export const OUTPUT_ONE = 64;
/** An activation times an output weight must fit sixteen bits. */
export const MAX_OUTPUT_WEIGHT = 127;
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

export function outputBucket(pieceCount: i32): i32 {
  return min((pieceCount - 1) >> 2, OUTPUT_BUCKETS - 1);
}
