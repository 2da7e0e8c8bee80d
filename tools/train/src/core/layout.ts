// Where each float lies, in bytes. Parameters, gradients and Adam's moments all have this layout.
// The heads come first, and then a tile for every 16 pairs of neurons. A tile fits the processor's cache, where a
// whole layer would not. It has a row for the bias, the heads' weights for its products, and then the features' rows.
// Where buckets have a part each, one more part comes before them, for Adam's moments of what they share.
import {
  FEATURE_COUNT,
  FIRST_WIDTH,
  OUTPUT_BUCKETS,
  OUTPUT_INPUTS,
  SECOND_INPUTS,
  SECOND_WIDTH,
  TERM_COUNT,
} from "@ferz/eval/core";

export const VECTOR_BYTES = 16;
export const TILE_PAIRS = 16;
/** A row has the first neuron of each pair, and then the second. */
export const ROW_BYTES = 2 * TILE_PAIRS * 4;
/** A float for each neuron of a head's first layer, or of its second. */
export const FIRST_BYTES = 4 * FIRST_WIDTH;
export const SECOND_BYTES = 4 * SECOND_WIDTH;

// Within a head. Weights go by input, and then by output.
export const FIRST_BIASES = 0;
export const TERM_WEIGHTS = FIRST_BIASES + FIRST_BYTES;
export const SECOND_BIASES = TERM_WEIGHTS + TERM_COUNT * FIRST_BYTES;
export const SECOND_WEIGHTS = SECOND_BIASES + SECOND_BYTES;
export const OUTPUT_WEIGHTS = SECOND_WEIGHTS + SECOND_INPUTS * SECOND_BYTES;
export const OUTPUT_BIAS = OUTPUT_WEIGHTS + 4 * OUTPUT_INPUTS;
/** Padded to whole rows. */
export const HEAD_BYTES = OUTPUT_BIAS + ROW_BYTES - (OUTPUT_BIAS % ROW_BYTES);

// Within a tile.
/** The hidden layer's biases are the weights of a feature that is always on. */
export const BIAS_ROW = 0;
export const PRODUCT_ROWS = ROW_BYTES;
/** One head's weights for the mover's products, and then for the other side's. */
export const PRODUCT_BYTES = 2 * TILE_PAIRS * FIRST_BYTES;
export const FEATURE_ROWS = PRODUCT_ROWS + (1 + OUTPUT_BUCKETS) * PRODUCT_BYTES;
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
    return headOffset(OUTPUT_BUCKETS) + tile * this.sharedRow(FEATURE_COUNT);
  }

  bytes(): i32 {
    return this.tileOffset(this.tiles);
  }
}

export const layout = new Layout();

export function useShape(width: i32, kingBuckets: i32): void {
  layout.tiles = width >> 4;
  layout.kingBuckets = kingBuckets;
}

export function headOffset(bucket: i32): i32 {
  return (1 + bucket) * HEAD_BYTES;
}

/** Within a tile. */
export function productRows(bucket: i32): i32 {
  return PRODUCT_ROWS + (1 + bucket) * PRODUCT_BYTES;
}

/** The place of a pair's first neuron, in the rows of a sample's two views. */
export function leftOf(pair: i32): i32 {
  return pair + (pair & TILE_PAIRS);
}
