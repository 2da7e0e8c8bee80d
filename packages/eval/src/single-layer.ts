// Networks of version 1 have no head: they square each hidden neuron, and weigh the squares.
// Such a network becomes one whose pairs are twins, and whose heads pass one sum straight through.
import { clamp } from "@ferz/types";
import {
  HEAD_BITS,
  HEAD_ONE,
  HIDDEN_ONE,
  INPUT_BITS,
  OUTPUT_BUCKETS,
  PRODUCT_SHIFT,
  SECOND_INPUTS,
  TERM_COUNT,
} from "./core/features";
import { layersOf, type Network } from "./network";

export interface SingleLayerNetwork {
  readonly width: number;
  readonly featureWeights: Int16Array;
  readonly featureBiases: Int16Array;
  /** For each output bucket, `width` weights for the mover's view and then `width` for the other's. */
  readonly outputWeights: Int16Array;
  readonly outputBiases: Int32Array;
}

/** What 1.0 is stored as in the output weights. */
const OUTPUT_ONE = 64;
const WEIGHT_GAIN = HEAD_ONE / OUTPUT_ONE;
/** The product of two full neurons is a little less than 1.0. */
export const FULL_PRODUCT: number = HIDDEN_ONE ** 2 / 2 ** (PRODUCT_SHIFT + INPUT_BITS);
const BIAS_GAIN = (FULL_PRODUCT * 2 ** (INPUT_BITS + HEAD_BITS)) / (HIDDEN_ONE * OUTPUT_ONE);
const LARGEST_BIAS = 2 ** 30;

export function convertSingleLayer(old: SingleLayerNetwork, network: Network): void {
  const { width } = old;
  for (const part of ["featureWeights", "featureBiases"] as const) {
    for (let start = 0; start < old[part].length; start += width) {
      const row = old[part].subarray(start, start + width);
      network[part].set(row, 2 * start);
      network[part].set(row, 2 * start + width);
    }
  }
  network.heads.fill(0);
  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
    const [first, , output] = layersOf(network, bucket);
    for (let i = 0; i < 2 * width; i++)
      first.weights[first.weightIndex(0, TERM_COUNT + i)] =
        WEIGHT_GAIN * old.outputWeights[2 * width * bucket + i];
    first.biases[first.biasIndex(0)] = clamp(
      Math.round(BIAS_GAIN * old.outputBiases[bucket]),
      -LARGEST_BIAS,
      LARGEST_BIAS,
    );
    output.weights[output.weightIndex(0, SECOND_INPUTS)] = Math.round(HEAD_ONE / FULL_PRODUCT);
  }
}
