// Checkpoints of versions 1 and 3, whose floats lie in tiles. Each conversion takes one of the state's arrays.
import { FULL_PRODUCT, kingBucketCount, type Shape } from "@ferz/eval";
import {
  FEATURE_COUNT,
  FIRST_WIDTH,
  OUTPUT_BUCKETS,
  OUTPUT_INPUTS,
  SECOND_INPUTS,
  SECOND_WIDTH,
  TERM_COUNT,
} from "@ferz/eval/core";
import { BIAS_ROW, featureRow, SHARED_BUCKET } from "./core/rows";
import { headPlace, rowPlace } from "./parameters";

export interface OldLayout {
  readonly floats: number;
  convert(from: Float32Array, to: Float32Array, isParameters: boolean): void;
}

/** The floats in a row of a tile. */
const ROW = 32;

/**
 * A single layer, converted as such a network's file is. A row of output biases comes first. A tile of 32 neurons
 * has a row for each feature, one for the biases, and two for each output bucket. The heads' moments start again.
 */
function version1(shape: Shape): OldLayout {
  const { width } = shape;
  const tileRows = FEATURE_COUNT + 1 + 2 * OUTPUT_BUCKETS;
  const place = (row: number, neuron: number): number =>
    ROW * (1 + Math.floor(neuron / ROW) * tileRows + row) + (neuron % ROW);
  return {
    floats: ROW + width * tileRows,
    convert(from, to, isParameters) {
      for (let row = 0; row <= FEATURE_COUNT; row++) {
        const start = rowPlace(shape, row < FEATURE_COUNT ? featureRow(0, row) : BIAS_ROW);
        for (let neuron = 0; neuron < 2 * width; neuron++)
          to[start + neuron] = from[place(row, neuron % width)];
      }
      for (let bucket = 0; isParameters && bucket < OUTPUT_BUCKETS; bucket++) {
        const [first, , output] = headPlace(shape, bucket);
        for (let product = 0; product < 2 * width; product++) {
          const row = FEATURE_COUNT + 1 + 2 * bucket + Math.floor(product / width);
          to[first.weights + (TERM_COUNT + product) * FIRST_WIDTH] = from[place(row, product % width)];
        }
        to[output.weights + SECOND_INPUTS] = 1 / FULL_PRODUCT;
        to[output.biases] = from[bucket];
      }
    },
  };
}

/**
 * The heads come first, without their weights for the products, and padded to whole rows. A tile of 16 pairs has
 * their biases, each head's weights for their products, and for each feature a row in each king bucket.
 */
function version3(shape: Shape): OldLayout {
  const [pairs, buckets] = [ROW / 2, kingBucketCount(shape)];
  const firstFloats = (1 + TERM_COUNT) * FIRST_WIDTH;
  const secondFloats = (1 + SECOND_INPUTS) * SECOND_WIDTH;
  const headFloats = ROW * Math.ceil((firstFloats + secondFloats + OUTPUT_INPUTS + 1) / ROW);
  const tileFloats = ROW * (1 + (1 + OUTPUT_BUCKETS) * FIRST_WIDTH + (1 + buckets) * FEATURE_COUNT);
  return {
    floats: (1 + OUTPUT_BUCKETS) * headFloats + (shape.width / pairs) * tileFloats,
    convert(from, to) {
      let next = 0;
      const take = (count: number, place: number): void => {
        to.set(from.subarray(next, next + count), place);
        next += count;
      };
      /** A tile's part of both halves of a row, or of both views' products. */
      const takeHalves = (start: number, pair: number, floatsEach: number): void => {
        for (const half of [0, shape.width]) take(pairs * floatsEach, start + (half + pair) * floatsEach);
      };
      for (let bucket = SHARED_BUCKET; bucket < OUTPUT_BUCKETS; bucket++) {
        const [[first, second, output], end] = [headPlace(shape, bucket), next + headFloats];
        take(firstFloats, first.biases);
        take(secondFloats, second.biases);
        take(OUTPUT_INPUTS, output.weights);
        take(1, output.biases);
        next = end;
      }
      for (let pair = 0; pair < shape.width; pair += pairs) {
        takeHalves(rowPlace(shape, BIAS_ROW), pair, 1);
        for (let bucket = SHARED_BUCKET; bucket < OUTPUT_BUCKETS; bucket++)
          takeHalves(headPlace(shape, bucket)[0].biases + firstFloats, pair, FIRST_WIDTH);
        for (let feature = 0; feature < FEATURE_COUNT; feature++) {
          for (let bucket = SHARED_BUCKET; bucket < buckets; bucket++)
            takeHalves(rowPlace(shape, featureRow(bucket, feature)), pair, 1);
        }
      }
    },
  };
}

export const OLD_LAYOUTS: Readonly<Partial<Record<number, (shape: Shape) => OldLayout>>> = {
  1: version1,
  3: version3,
};
