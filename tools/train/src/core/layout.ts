// Where each float lies, in bytes. Parameters, gradients and Adam's moments all have this layout.
// It is one row of output biases, then a tile for every 32 neurons. A tile fits the processor's cache, where a
// whole layer would not. It has a row for the bias, two for each output bucket, and then the features' rows.
import { FEATURE_COUNT, OUTPUT_BUCKETS } from "@ferz/eval/core";

export const TILE_WIDTH = 32;
export const VECTOR_BYTES = 16;
export const ROW_BYTES = TILE_WIDTH * 4;

/** Within a tile. The hidden layer's biases are the weights of a feature that is always on. */
export const BIAS_ROW = 0;
/** A feature's rows are one for Adam's moments of what its king buckets share, and then one for each bucket. */
export const FEATURE_ROWS = (1 + 2 * OUTPUT_BUCKETS) * ROW_BYTES;
/** A shared row has no parameters, so it adds nothing, and its gradient is never read. */
export const NO_ROW = FEATURE_ROWS;

export class Layout {
  tiles: i32 = 0;
  kingBuckets: i32 = 0;

  /** Within a tile. */
  sharedRow(feature: i32): i32 {
    return FEATURE_ROWS + feature * (1 + this.kingBuckets) * ROW_BYTES;
  }

  /** Within a tile. */
  featureRow(kingBucket: i32, feature: i32): i32 {
    return this.sharedRow(feature) + (1 + kingBucket) * ROW_BYTES;
  }

  tileOffset(tile: i32): i32 {
    return ROW_BYTES + tile * this.sharedRow(FEATURE_COUNT);
  }

  bytes(): i32 {
    return this.tileOffset(this.tiles);
  }
}

export const layout = new Layout();

export function useShape(width: i32, kingBuckets: i32): void {
  layout.tiles = width >> 5;
  layout.kingBuckets = kingBuckets;
}

export function outputBiasOffset(bucket: i32): i32 {
  return bucket * 4;
}

/** Within a tile: the row for the mover's neurons, followed by that for the other side's. */
export function outputRows(bucket: i32): i32 {
  return (1 + 2 * bucket) * ROW_BYTES;
}
