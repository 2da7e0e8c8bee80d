// Adam with decoupled weight decay. The means, the variances and each thread's gradient follow the parameters.
import { FEATURE_COUNT, OUTPUT_BUCKETS } from "@ferz/eval/core";
import { type Address, addressAt, zeroBytes } from "@ferz/types/core";
import {
  BIAS_ROW,
  HEAD_BYTES,
  layout,
  NO_ROW,
  PRODUCT_BYTES,
  PRODUCT_ROWS,
  ROW_BYTES,
  VECTOR_BYTES,
} from "./layout";
import {
  add,
  clip,
  divide,
  loadVector,
  multiply,
  splat,
  squareRoot,
  storeVector,
  subtract,
  toFloat,
  type Vector,
} from "./vector";

/** Fields, since V8 reads one faster than it builds a vector constant. */
class Adam {
  meanMemory: f32 = 0.9;
  varianceMemory: f32 = 0.995;
  epsilon: f32 = 1e-7;
  /** Keeps any sum of 65 feature weights within 16 bits. */
  hiddenLimit: f32 = 1.97;
  /** Keeps the second layer's sums within 32. */
  headLimit: f32 = 7;
  /** Of the rate. A head's weights each move every output, so they take shorter steps. */
  headShare: f32 = 0.45;
  limit: f32 = 0;
  rate: f32 = 0;
  /** What decay leaves of a weight. */
  kept: f32 = 1;
  stride: i32 = 0;
  gradients: i32 = 0;
}

const adam = new Adam();

/** Moves `count` tiles from `first` on against the sum of the gradients, and clears those. The heads go with tile 0. */
export function descend(
  parameters: Address,
  first: i32,
  count: i32,
  gradients: i32,
  rate: f32,
  decay: f32,
): void {
  adam.kept = toFloat(1) - rate * decay;
  adam.stride = layout.bytes();
  adam.gradients = gradients;

  adam.rate = rate * adam.headShare;
  adam.limit = adam.headLimit;
  if (first === 0 && count > 0) descendBuckets(parameters, OUTPUT_BUCKETS, HEAD_BYTES);
  for (let tile = first; tile < first + count; tile++)
    descendBuckets(parameters + layout.tileOffset(tile) + PRODUCT_ROWS, OUTPUT_BUCKETS, PRODUCT_BYTES);

  adam.rate = rate;
  adam.limit = adam.hiddenLimit;
  for (let tile = first; tile < first + count; tile++) descendHidden(parameters + layout.tileOffset(tile));
}

function descendHidden(tile: Address): void {
  const biases = tile + BIAS_ROW;
  for (let at = biases; at < biases + ROW_BYTES; at += VECTOR_BYTES) move(at, direction(at, takeSlope(at)));
  for (let i = 0; i < adam.gradients; i++) zeroBytes(addressAt(tile + NO_ROW, 3 + i, adam.stride), ROW_BYTES);
  for (let feature = 0; feature < FEATURE_COUNT; feature++)
    descendBuckets(tile + layout.sharedRow(feature), layout.kingBuckets, ROW_BYTES);
}

/**
 * As if each weight were the sum of its own part and one that all buckets share, which learns from them all.
 * So a bucket that is seldom seen still starts from what is true in general.
 */
function descendBuckets(shared: Address, buckets: i32, bytes: i32): void {
  const end = shared + (1 + buckets) * bytes;
  for (let column = 0; column < bytes; column += VECTOR_BYTES) {
    let total = splat(0);
    for (let at = shared + bytes + column; at < end; at += bytes) total = add(total, slopeAt(at));
    const common = direction(shared + column, total);
    for (let at = shared + bytes + column; at < end; at += bytes) {
      move(at, add(common, direction(at, takeSlope(at))));
    }
  }
}

/** @inline */
function slopeAt(at: Address): Vector {
  let slope = loadVector(addressAt(at, 3, adam.stride));
  for (let i = 1; i < adam.gradients; i++) slope = add(slope, loadVector(addressAt(at, 3 + i, adam.stride)));
  return slope;
}

/** @inline */
function takeSlope(at: Address): Vector {
  const slope = slopeAt(at);
  for (let i = 0; i < adam.gradients; i++) storeVector(addressAt(at, 3 + i, adam.stride), splat(0));
  return slope;
}

/** @inline */
function direction(at: Address, slope: Vector): Vector {
  // Epsilon enters both averages, so that those of a feature that is never on do not become slow denormals.
  const epsilon = splat(adam.epsilon);
  const mean = remember(
    addressAt(at, 1, adam.stride),
    add(slope, multiply(epsilon, epsilon)),
    adam.meanMemory,
  );
  const square = add(multiply(slope, slope), multiply(epsilon, epsilon));
  return divide(mean, squareRoot(remember(addressAt(at, 2, adam.stride), square, adam.varianceMemory)));
}

/** @inline */
function move(at: Address, against: Vector): void {
  const moved = subtract(multiply(loadVector(at), splat(adam.kept)), multiply(splat(adam.rate), against));
  storeVector(at, clip(moved, splat(-adam.limit), splat(adam.limit)));
}

/**
 * Updates a moving average, and returns it.
 * @inline
 */
function remember(address: Address, latest: Vector, memory: f32): Vector {
  const average = add(latest, multiply(splat(memory), subtract(loadVector(address), latest)));
  storeVector(address, average);
  return average;
}
