// A network as arrays, over the bytes that the core reads.
import { biasOffset, weightOffset } from "./core/block";
import {
  FEATURE_COUNT,
  FIRST_WIDTH,
  inputCount,
  KING_SQUARES,
  OUTPUT_BUCKETS,
  OUTPUT_INPUTS,
  SECOND_INPUTS,
  SECOND_WIDTH,
} from "./core/features";
import { headBytes, outputOffset, secondLayerOffset } from "./core/head";
import { Field } from "./core/network";

export interface Shape {
  readonly width: number;
  /** The bucket of each king square from a1 to d8, rank by rank. */
  readonly kingBuckets: readonly number[];
}

export interface Network extends Shape {
  /** Centipawns for an output of 1.0. */
  readonly scale: number;
  /** For each feature of each king bucket: a weight for the first neuron of every pair, and then for the second. */
  readonly featureWeights: Int16Array;
  readonly featureBiases: Int16Array;
  /** One for each output bucket. `layersOf` finds their numbers. */
  readonly heads: Uint8Array;
}

/** One layer of one head. */
export interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  readonly weights: Int16Array;
  readonly biases: Int32Array;
  weightIndex(output: number, input: number): number;
  biasIndex(output: number): number;
}

export const ONE_KING_BUCKET: readonly number[] = new Array<number>(KING_SQUARES).fill(0);

export const kingBucketCount = ({ kingBuckets }: Shape): number => Math.max(...kingBuckets) + 1;

export const allHeadsBytes = (width: number): number => OUTPUT_BUCKETS * headBytes(width);

export const networkBytes = (shape: Shape): number =>
  Field.Heads + allHeadsBytes(shape.width) + 4 * shape.width * (1 + kingBucketCount(shape) * FEATURE_COUNT);

/** Writes the shape and the scale at the start of `memory`. The weights are views of what follows. */
export function placeNetwork(
  shape: Shape,
  scale: number,
  { buffer, byteOffset }: Uint8Array = new Uint8Array(networkBytes(shape)),
): Network {
  const { width, kingBuckets } = shape;
  new Int32Array(buffer, byteOffset + Field.Width, 2).set([width, scale]);
  new Int16Array(buffer, byteOffset + Field.KingBuckets, KING_SQUARES).set(kingBuckets);
  const heads = new Uint8Array(buffer, byteOffset + Field.Heads, allHeadsBytes(width));
  const rows = (first: number, count: number): Int16Array =>
    new Int16Array(buffer, heads.byteOffset + heads.length + 4 * width * first, 2 * width * count);
  return {
    width,
    kingBuckets,
    scale,
    featureWeights: rows(1, kingBucketCount(shape) * FEATURE_COUNT),
    featureBiases: rows(0, 1),
    heads,
  };
}

export function layersOf(
  { width, heads }: Network,
  bucket: number,
): [first: Layer, second: Layer, output: Layer] {
  const start = heads.byteOffset + bucket * headBytes(width);
  const views = {
    weights: new Int16Array(heads.buffer, start, headBytes(width) / 2),
    biases: new Int32Array(heads.buffer, start, headBytes(width) / 4),
  };
  const blocks = (offset: number, inputs: number, outputs: number): Layer => ({
    ...views,
    inputs,
    outputs,
    weightIndex: (output, input) => (offset + weightOffset(inputs, output, input)) / 2,
    biasIndex: (output) => (offset + biasOffset(inputs, output)) / 4,
  });
  return [
    blocks(0, inputCount(width), FIRST_WIDTH),
    blocks(secondLayerOffset(width), SECOND_INPUTS, SECOND_WIDTH),
    {
      ...views,
      inputs: OUTPUT_INPUTS,
      outputs: 1,
      weightIndex: (_, input) => outputOffset(width) / 2 + input,
      biasIndex: () => (outputOffset(width) + 2 * OUTPUT_INPUTS) / 4,
    },
  ];
}
