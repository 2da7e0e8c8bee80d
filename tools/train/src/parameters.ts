// Between the trainer's floats and the engine's integers.
import type { Network } from "@ferz/eval";
import { FEATURE_COUNT, HIDDEN_ONE, OUTPUT_BUCKETS, OUTPUT_ONE } from "@ferz/eval/core";
import { Random } from "@ferz/types";
import {
  BIAS_FEATURE,
  featureRow,
  outputBiasOffset,
  outputRows,
  ROW_BYTES,
  TILE_WIDTH,
  tileOffset,
} from "./core/layout";

export const parameterCount = (width: number): number => tileOffset(width / TILE_WIDTH) / 4;

type Visit = (integers: Int16Array | Int32Array, index: number, parameter: number, scale: number) => void;

/** Pairs each of the network's integers with its place among the floats. */
function eachWeight({ width, ...network }: Network, visit: Visit): void {
  for (let neuron = 0; neuron < width; neuron++) {
    const inRow = (row: number): number =>
      (tileOffset(Math.floor(neuron / TILE_WIDTH)) + row) / 4 + (neuron % TILE_WIDTH);
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      visit(network.featureWeights, feature * width + neuron, inRow(featureRow(feature)), HIDDEN_ONE);
    }
    visit(network.featureBiases, neuron, inRow(featureRow(BIAS_FEATURE)), HIDDEN_ONE);
    for (let row = 0; row < 2 * OUTPUT_BUCKETS; row++) {
      visit(network.outputWeights, row * width + neuron, inRow(outputRows(0) + row * ROW_BYTES), OUTPUT_ONE);
    }
  }
  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
    visit(network.outputBiases, bucket, outputBiasOffset(bucket) / 4, HIDDEN_ONE * OUTPUT_ONE);
  }
}

function emptyNetwork(width: number): Network {
  return {
    width,
    featureWeights: new Int16Array(FEATURE_COUNT * width),
    featureBiases: new Int16Array(width),
    outputWeights: new Int16Array(OUTPUT_BUCKETS * 2 * width),
    outputBiases: new Int32Array(OUTPUT_BUCKETS),
  };
}

/** Training keeps every parameter within what its integer holds. */
export function quantise(parameters: Float32Array, width: number): Network {
  const network = emptyNetwork(width);
  eachWeight(network, (integers, index, parameter, scale) => {
    integers[index] = Math.round(parameters[parameter] * scale);
  });
  return network;
}

export function dequantise(network: Network): Float32Array {
  const parameters = new Float32Array(parameterCount(network.width));
  eachWeight(network, (integers, index, parameter, scale) => {
    parameters[parameter] = integers[index] / scale;
  });
  return parameters;
}

/** Small, and the same every time. The buckets start alike, so that they agree on what a neuron means. */
export function randomNetwork(width: number): Network {
  const random = new Random(1n);
  const within = (limit: number): number => random.below(2 * limit + 1) - limit;
  const network = emptyNetwork(width);
  network.featureWeights.set(network.featureWeights.map(() => within(16)));
  network.featureBiases.fill(32);
  const ours = Array.from({ length: width }, () => within(8));
  const bucket = [...ours, ...ours.map((weight) => -weight)];
  for (let start = 0; start < network.outputWeights.length; start += bucket.length) {
    network.outputWeights.set(bucket, start);
  }
  return network;
}

/** The new neurons start at random but have no say in the output, so the evaluation stays as it was. */
export function widen(narrow: Network, width: number): Network {
  const wide = randomNetwork(width);
  wide.outputWeights.fill(0);
  for (const part of ["featureWeights", "featureBiases", "outputWeights"] as const) {
    for (let row = 0; row < narrow[part].length / narrow.width; row++) {
      wide[part].set(narrow[part].subarray(row * narrow.width, (row + 1) * narrow.width), row * width);
    }
  }
  return { ...wide, outputBiases: narrow.outputBiases };
}
