// Where each float lies, in bytes. Parameters, gradients and Adam's moments all have this layout.
// It is one row of output biases, then a tile for every 32 neurons. A tile fits the processor's cache, where
// a whole layer would not, and has a row for each feature, one for the bias and two for each output bucket.
import { FEATURE_COUNT, OUTPUT_BUCKETS } from "@ferz/eval/core";

export const TILE_WIDTH = 32;
export const VECTOR_BYTES = 16;
export const ROW_BYTES = TILE_WIDTH * 4;
/** The hidden layer's biases are the weights of a feature that is always on. */
export const BIAS_FEATURE = FEATURE_COUNT;
const TILE_BYTES = (FEATURE_COUNT + 1 + 2 * OUTPUT_BUCKETS) * ROW_BYTES;

export function outputBiasOffset(bucket: i32): i32 {
  return bucket * 4;
}

export function tileOffset(tile: i32): i32 {
  return ROW_BYTES + tile * TILE_BYTES;
}

/** Within a tile. */
export function featureRow(feature: i32): i32 {
  return feature * ROW_BYTES;
}

/** Within a tile: the row for the mover's neurons, followed by that for the other side's. */
export function outputRows(bucket: i32): i32 {
  return (BIAS_FEATURE + 1 + 2 * bucket) * ROW_BYTES;
}
