// Makes a network's file compress better, by rounding the feature weights the more coarsely the less they matter.
import { gzipSync } from "node:zlib";
import { encodeNetwork, type Network, type Shape } from "@ferz/eval";
import { FEATURE_COUNT, HIDDEN_ONE } from "@ferz/eval/core";
import { clamp } from "@ferz/types";
import { featureRow } from "./core/rows";
import { parameterCount, quantise, rowPlace } from "./parameters";

/** As a power of two. It also bounds the harm to a position that training never met. */
const COARSEST_STEP = 4;
/** The search for the coarseness is over its binary logarithm. */
const COARSENESS_RANGE = 32;
const HALVINGS = 12;

export const gzippedBytes = (network: Network): number => gzipSync(encodeNetwork(network)).length;

/** The finest network that gzips to `bytes` or fewer, if there is one. */
export function squeeze(state: Float32Array, shape: Shape, bytes: number): Network | undefined {
  const exact = quantise(state, shape);
  if (gzippedBytes(exact) <= bytes) return exact;
  let best: Network | undefined;
  let [fine, coarse] = [-COARSENESS_RANGE, COARSENESS_RANGE];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (fine + coarse) / 2;
    const network = { ...exact, featureWeights: roundFeatures(state, exact, middle) };
    if (gzippedBytes(network) <= bytes) [best, coarse] = [network, middle];
    else fine = middle;
  }
  return best;
}

/**
 * The file holds each weight's difference from the bucket before, so that is what is rounded. An error costs about its
 * square times Adam's variance, and the steps make that cost the same everywhere.
 */
function roundFeatures(state: Float32Array, network: Network, coarseness: number): Int16Array {
  const weights = state.subarray(rowPlace(network, featureRow(0, 0)));
  const variances = weights.subarray(2 * parameterCount(network));
  const [rounded, stride] = [new Int16Array(network.featureWeights.length), rowPlace(network, FEATURE_COUNT)];
  for (let i = 0; i < rounded.length; i++) {
    const step = 1 << clamp(Math.round(coarseness - Math.log2(variances[i]) / 2), 0, COARSEST_STEP);
    const before = i < stride ? 0 : rounded[i - stride];
    rounded[i] = before + step * Math.round((weights[i] * HIDDEN_ONE - before) / step);
  }
  return rounded;
}
