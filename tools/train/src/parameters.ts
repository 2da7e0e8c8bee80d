// Between the trainer's floats and the engine's integers.
import { kingBucketCount, type Network, placeNetwork, type Shape } from "@ferz/eval";
import { FEATURE_COUNT, HIDDEN_ONE, MAX_OUTPUT_WEIGHT, OUTPUT_BUCKETS, OUTPUT_ONE } from "@ferz/eval/core";
import { Random } from "@ferz/types";
import { CENTIPAWNS_PER_OUTPUT } from "./core/gradient";
import { BIAS_ROW, Layout, outputBiasOffset, outputRows, ROW_BYTES, TILE_WIDTH } from "./core/layout";
import { permutation } from "./dataset";

/** A smaller scale would leave the output's 32 bits too little room. */
const MIN_SCALE = 100;

export const layoutOf = (shape: Shape): Layout =>
  Object.assign(new Layout(), { tiles: shape.width / TILE_WIDTH, kingBuckets: kingBucketCount(shape) });

export const parameterCount = (shape: Shape): number => layoutOf(shape).bytes() / 4;

type Visit = (integers: Int16Array | Int32Array, index: number, parameter: number, one: number) => void;

/** Pairs each of the network's integers with its place among the floats, and with what 1.0 is stored as. */
function eachWeight(network: Network, visit: Visit): void {
  const layout = layoutOf(network);
  const outputOne = (OUTPUT_ONE * CENTIPAWNS_PER_OUTPUT) / network.scale;
  const visitRow = (integers: Int16Array, index: number, row: number, one: number): void => {
    for (let neuron = 0; neuron < network.width; neuron++) {
      const parameter =
        (layout.tileOffset(Math.floor(neuron / TILE_WIDTH)) + row) / 4 + (neuron % TILE_WIDTH);
      visit(integers, index * network.width + neuron, parameter, one);
    }
  };
  for (let index = 0; index < layout.kingBuckets * FEATURE_COUNT; index++) {
    const row = layout.featureRow(Math.floor(index / FEATURE_COUNT), index % FEATURE_COUNT);
    visitRow(network.featureWeights, index, row, HIDDEN_ONE);
  }
  visitRow(network.featureBiases, 0, BIAS_ROW, HIDDEN_ONE);
  for (let index = 0; index < 2 * OUTPUT_BUCKETS; index++) {
    visitRow(network.outputWeights, index, outputRows(0) + index * ROW_BYTES, outputOne);
  }
  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
    visit(network.outputBiases, bucket, outputBiasOffset(bucket) / 4, HIDDEN_ONE * outputOne);
  }
}

/** Without a `scale`, it takes the smallest that holds the output weights, which rounds them least. */
export function quantise(parameters: Float32Array, shape: Shape, scale?: number): Network {
  const network = placeNetwork(shape, scale ?? CENTIPAWNS_PER_OUTPUT);
  eachWeight(network, (integers, index, parameter, one) => {
    integers[index] = Math.round(parameters[parameter] * one);
  });
  if (scale !== undefined) return network;
  const largest = network.outputWeights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  const needed = Math.ceil(
    (CENTIPAWNS_PER_OUTPUT * largest + CENTIPAWNS_PER_OUTPUT / 2) / (MAX_OUTPUT_WEIGHT + 0.5),
  );
  return quantise(parameters, shape, Math.max(needed, MIN_SCALE));
}

export function dequantise(network: Network): Float32Array {
  const parameters = new Float32Array(parameterCount(network));
  eachWeight(network, (integers, index, parameter, one) => {
    parameters[parameter] = integers[index] / one;
  });
  return parameters;
}

/** Small weights. Buckets of both kinds start alike, so that they agree on what a neuron means. */
export function randomNetwork(shape: Shape, seed: number): Network {
  const random = new Random(BigInt(seed));
  const within = (limit: number, length: number): Int32Array =>
    permutation(length, random).map((index) => Math.floor((index * (2 * limit + 1)) / length) - limit);
  const network = placeNetwork(shape, CENTIPAWNS_PER_OUTPUT);
  repeat(within(16, FEATURE_COUNT * shape.width), network.featureWeights);
  network.featureBiases.fill(32);
  const ours = within(8, shape.width);
  repeat([...ours, ...ours.map((weight) => -weight)], network.outputWeights);
  return network;
}

function repeat(pattern: ArrayLike<number>, target: Int16Array): void {
  for (let start = 0; start < target.length; start += pattern.length) target.set(pattern, start);
}

/**
 * Gives a network more neurons or other king buckets. New neurons start at random but have no say in the output,
 * and a bucket starts as the one that held its first square. So if buckets are only split, the evaluation stays.
 */
export function reshape(old: Network, shape: Shape, seed: number): Network {
  const network = randomNetwork(shape, seed);
  network.outputWeights.fill(0);
  const copyRow = (
    part: "featureWeights" | "featureBiases" | "outputWeights",
    to: number,
    from: number,
  ): void =>
    network[part].set(old[part].subarray(from * old.width, (from + 1) * old.width), to * shape.width);
  for (let bucket = 0; bucket < kingBucketCount(shape); bucket++) {
    const oldBucket = old.kingBuckets[shape.kingBuckets.indexOf(bucket)];
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      copyRow("featureWeights", bucket * FEATURE_COUNT + feature, oldBucket * FEATURE_COUNT + feature);
    }
  }
  copyRow("featureBiases", 0, 0);
  for (let row = 0; row < 2 * OUTPUT_BUCKETS; row++) copyRow("outputWeights", row, row);
  return { ...network, scale: old.scale, outputBiases: old.outputBiases };
}
