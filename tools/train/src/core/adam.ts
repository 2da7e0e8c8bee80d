// Adam with decoupled weight decay.
import { type Address, addressAt } from "@ferz/types/core";
import { VECTOR_BYTES } from "./layout";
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
  type Vector,
} from "./vector";

const MEAN_MEMORY: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
const EPSILON: f32 = 1e-8;
/** What a quantised output weight can hold. It also keeps any sum of 33 feature weights within 16 bits. */
const WEIGHT_LIMIT: f32 = 1.98;

/**
 * Moves the first `bytes` at `parameters` against the sum of the gradients, and clears those.
 * The means, the variances and the gradients follow the parameters, each `stride` bytes after the last.
 */
export function descend(
  parameters: Address,
  bytes: i32,
  stride: i32,
  gradients: i32,
  rate: f32,
  decay: f32,
): void {
  const zero = splat(0);
  for (let offset = 0; offset < bytes; offset += VECTOR_BYTES) {
    const at = parameters + offset;
    let slope = zero;
    for (let i = 0; i < gradients; i++) {
      slope = add(slope, loadVector(addressAt(at, 3 + i, stride)));
      storeVector(addressAt(at, 3 + i, stride), zero);
    }
    const mean = remember(addressAt(at, 1, stride), slope, MEAN_MEMORY);
    const variance = remember(addressAt(at, 2, stride), multiply(slope, slope), VARIANCE_MEMORY);

    const weights = loadVector(at);
    const direction = divide(mean, add(squareRoot(variance), splat(EPSILON)));
    const change = multiply(splat(rate), add(direction, multiply(weights, splat(decay))));
    storeVector(at, clip(subtract(weights, change), splat(-WEIGHT_LIMIT), splat(WEIGHT_LIMIT)));
  }
}

/** Updates a moving average, and returns it. */
function remember(address: Address, latest: Vector, memory: f32): Vector {
  const average = add(latest, multiply(splat(memory), subtract(loadVector(address), latest)));
  storeVector(address, average);
  return average;
}
