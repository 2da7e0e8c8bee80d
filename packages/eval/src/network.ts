// A network as arrays, over the bytes that the core reads.
import { FEATURE_COUNT, KING_SQUARES, OUTPUT_BUCKETS } from "./core/features";
import { FIRST_FEATURE_ROW, Field } from "./core/network";

export interface Shape {
  readonly width: number;
  /** The bucket of each king square from a1 to d8, rank by rank. */
  readonly kingBuckets: readonly number[];
}

export interface Network extends Shape {
  /** Centipawns for an output of 1.0. */
  readonly scale: number;
  /** `width` weights for each feature of each king bucket. */
  readonly featureWeights: Int16Array;
  readonly featureBiases: Int16Array;
  /** For each output bucket, `width` weights for the mover's view and then `width` for the other's. */
  readonly outputWeights: Int16Array;
  readonly outputBiases: Int32Array;
}

export const ONE_KING_BUCKET: readonly number[] = new Array<number>(KING_SQUARES).fill(0);

export const kingBucketCount = ({ kingBuckets }: Shape): number => Math.max(...kingBuckets) + 1;

export const networkBytes = (shape: Shape): number =>
  Field.Rows + 2 * shape.width * (FIRST_FEATURE_ROW + kingBucketCount(shape) * FEATURE_COUNT);

/** Writes the shape and the scale at the start of `memory`. The weights are views of what follows. */
export function placeNetwork(
  shape: Shape,
  scale: number,
  { buffer, byteOffset }: Uint8Array = new Uint8Array(networkBytes(shape)),
): Network {
  const { width, kingBuckets } = shape;
  new Int32Array(buffer, byteOffset + Field.Width, 2).set([width, scale]);
  new Int16Array(buffer, byteOffset + Field.KingBuckets, KING_SQUARES).set(kingBuckets);
  const rows = (first: number, count: number): Int16Array =>
    new Int16Array(buffer, byteOffset + Field.Rows + 2 * width * first, width * count);
  return {
    width,
    kingBuckets,
    scale,
    featureWeights: rows(FIRST_FEATURE_ROW, kingBucketCount(shape) * FEATURE_COUNT),
    featureBiases: rows(0, 1),
    outputWeights: rows(1, 2 * OUTPUT_BUCKETS),
    outputBiases: new Int32Array(buffer, byteOffset + Field.OutputBiases, OUTPUT_BUCKETS),
  };
}
