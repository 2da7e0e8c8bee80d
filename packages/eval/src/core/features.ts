// The network's shape: 768 inputs for each side's view, one hidden layer that both views share,
// and one output for each band of material.
import { type Color, colorOf, fileOf, min, type Piece, roleOf, type Square } from "@ferz/types/core";

export const FEATURE_COUNT = 768;
export const OUTPUT_BUCKETS = 8;
/** The hidden layer's width is a multiple of this. */
export const WIDTH_STEP = 32;
export const MAX_WIDTH = 1024;

/** What 1.0 is stored as in the hidden layer, where it is also the ceiling of the activation. */
export const HIDDEN_ONE = 255;
/** What 1.0 is stored as in the output weights. */
export const OUTPUT_ONE = 64;
/** An activation times an output weight must fit sixteen bits. */
export const MAX_OUTPUT_WEIGHT = 127;
export const CENTIPAWNS_PER_OUTPUT = 400;

/** What to xor a square with, so that `viewer` sits at the bottom with its king on files a to d. */
export function orientation(viewer: Color, king: Square): i32 {
  return viewer * 56 + (fileOf(king) >> 2) * 7;
}

/** `view` is the viewer's `orientation`. */
export function featureIndex(viewer: Color, view: i32, piece: Piece, square: Square): i32 {
  return (colorOf(piece) ^ viewer) * 384 + roleOf(piece) * 64 + (square ^ view);
}

export function outputBucket(pieceCount: i32): i32 {
  return min((pieceCount - 1) >> 2, OUTPUT_BUCKETS - 1);
}
