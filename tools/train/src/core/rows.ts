// The hidden layer's parameters are rows, each with a weight for the first neuron of every pair and then for the second.
import { FEATURE_COUNT } from "@ferz/eval/core";

/** The biases are the weights of a feature that is always on. */
export const BIAS_ROW = 0;
/** It has no weights, only the optimiser's moments for what all buckets share. */
export const SHARED_BUCKET = -1;

export function featureRow(kingBucket: i32, feature: i32): i32 {
  return 1 + (kingBucket - SHARED_BUCKET) * FEATURE_COUNT + feature;
}
