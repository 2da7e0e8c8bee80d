// Before version 3, a checkpoint holds a network of a single layer. It is converted as such a network's file is.
import { FULL_PRODUCT, type Shape } from "@ferz/eval";
import { FEATURE_COUNT, OUTPUT_BUCKETS, SECOND_INPUTS } from "@ferz/eval/core";
import { BIAS_ROW, headOffset, OUTPUT_BIAS, OUTPUT_WEIGHTS } from "./core/layout";
import { layoutOf, neuronPlace, parameterCount, productPlace } from "./parameters";
import { STATE_ARRAYS } from "./trainer";

/** Each array was a row of output biases, and then tiles of rows of this many floats. */
const ROW = 32;
/** The bias row, and two output rows for each bucket. They end a tile in version 1, and begin one in version 2. */
const OTHER_ROWS = 1 + 2 * OUTPUT_BUCKETS;

/** Version 2 has a shared row before those of the king buckets. */
const rowsPerFeature = (version: number, shape: Shape): number =>
  version === 1 ? 1 : 1 + layoutOf(shape).kingBuckets;
const tileRows = (version: number, shape: Shape): number =>
  OTHER_ROWS + FEATURE_COUNT * rowsPerFeature(version, shape);

export const oldParameterCount = (version: number, shape: Shape): number =>
  ROW + shape.width * tileRows(version, shape);

/** Adam's moments are kept for the hidden layer, and start again for the heads. */
export function convertOldState(old: Float32Array, version: number, shape: Shape): Float32Array {
  const layout = layoutOf(shape);
  const state = new Float32Array(STATE_ARRAYS * parameterCount(shape));
  const perFeature = rowsPerFeature(version, shape);
  const [firstFeatureRow, biasRow] = version === 1 ? [0, FEATURE_COUNT] : [OTHER_ROWS, 0];
  const oldPlace = (row: number, neuron: number): number =>
    ROW * (1 + Math.floor(neuron / ROW) * tileRows(version, shape) + row) + (neuron % ROW);

  const copyToTwins = (to: number, from: number): void => {
    for (let array = 0; array < STATE_ARRAYS; array++) {
      for (let neuron = 0; neuron < 2 * shape.width; neuron++) {
        state[array * parameterCount(shape) + neuronPlace(layout, to, neuron)] =
          old[array * oldParameterCount(version, shape) + oldPlace(from, neuron % shape.width)];
      }
    }
  };
  copyToTwins(BIAS_ROW, biasRow);
  for (let feature = 0; feature < FEATURE_COUNT; feature++) {
    const lastRow = firstFeatureRow + (feature + 1) * perFeature - 1;
    for (let back = 0; back < perFeature; back++)
      copyToTwins(layout.featureRow(layout.kingBuckets - 1 - back, feature), lastRow - back);
  }

  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
    for (let product = 0; product < 2 * shape.width; product++) {
      const row = biasRow + 1 + 2 * bucket + Math.floor(product / shape.width);
      state[productPlace(layout, bucket, product)] = old[oldPlace(row, product % shape.width)];
    }
    state[(headOffset(bucket) + OUTPUT_WEIGHTS) / 4 + SECOND_INPUTS] = 1 / FULL_PRODUCT;
    state[(headOffset(bucket) + OUTPUT_BIAS) / 4] = old[bucket];
  }
  return state;
}
