// Where a new run starts.
import { kingBucketCount, type Layer, layersOf, type Network, placeNetwork, type Shape } from "@ferz/eval";
import { FEATURE_COUNT, HEAD_ONE, HIDDEN_ONE, INPUT_ONE, OUTPUT_BUCKETS, TERM_COUNT } from "@ferz/eval/core";
import { Random } from "@ferz/types";
import { CENTIPAWNS_PER_OUTPUT } from "./parameters";

/** Small weights. Buckets of both kinds start alike, so that they agree on what a neuron means. */
export function randomNetwork(shape: Shape, seed: number): Network {
  const random = new Random(BigInt(seed));
  const within = (limit: number): number => random.below(2 * Math.round(limit) + 1) - Math.round(limit);
  const network = placeNetwork(shape, CENTIPAWNS_PER_OUTPUT);
  repeat(
    Int16Array.from({ length: FEATURE_COUNT * 2 * shape.width }, () => within(0.07 * HIDDEN_ONE)),
    network.featureWeights,
  );
  // Positive biases keep the neurons alive at first.
  network.featureBiases.fill(0.2 * HIDDEN_ONE);

  const randomise = (layer: Layer, limit: number, bias: number): void => {
    for (let output = 0; output < layer.outputs; output++) {
      layer.biases[layer.biasIndex(output)] = bias * HEAD_ONE;
      for (let input = 0; input < layer.inputs; input++)
        layer.weights[layer.weightIndex(output, input)] = within(limit * HEAD_ONE);
    }
  };
  const [first, second, output] = layersOf(network, 0);
  randomise(first, 1 / Math.sqrt(first.inputs), 0.1 * INPUT_ONE);
  randomise(second, 0.35, 0.1 * HEAD_ONE);
  randomise(output, 0.12, 0);
  repeat(network.heads.slice(0, network.heads.length / OUTPUT_BUCKETS), network.heads);
  return network;
}

function repeat(pattern: ArrayLike<number>, target: Int16Array | Uint8Array): void {
  for (let start = 0; start < target.length; start += pattern.length) target.set(pattern, start);
}

/**
 * Gives a network more neurons or other king buckets. New neurons start at random but have no say in the heads,
 * and a bucket starts as the one that held its first square. So if buckets are only split, the evaluation stays.
 */
export function reshape(old: Network, shape: Shape, seed: number): Network {
  const network = randomNetwork(shape, seed);
  const copyRow = (part: "featureWeights" | "featureBiases", to: number, from: number): void => {
    for (const half of [0, 1]) {
      const start = (2 * from + half) * old.width;
      network[part].set(old[part].subarray(start, start + old.width), (2 * to + half) * shape.width);
    }
  };
  for (let bucket = 0; bucket < kingBucketCount(shape); bucket++) {
    const oldBucket = old.kingBuckets[shape.kingBuckets.indexOf(bucket)];
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      copyRow("featureWeights", bucket * FEATURE_COUNT + feature, oldBucket * FEATURE_COUNT + feature);
    }
  }
  copyRow("featureBiases", 0, 0);

  network.heads.fill(0);
  // Only the first layer has so many inputs. The second view's products move up behind the first's new ones.
  const moved = (input: number): number =>
    input < TERM_COUNT + old.width ? input : input + shape.width - old.width;
  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
    const layers = layersOf(network, bucket);
    for (const [index, from] of layersOf(old, bucket).entries()) {
      const to = layers[index];
      for (let output = 0; output < from.outputs; output++) {
        to.biases[to.biasIndex(output)] = from.biases[from.biasIndex(output)];
        for (let input = 0; input < from.inputs; input++)
          to.weights[to.weightIndex(output, moved(input))] = from.weights[from.weightIndex(output, input)];
      }
    }
  }
  return { ...network, scale: old.scale };
}
