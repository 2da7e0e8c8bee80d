// The head's inner loops. layers.wasm.ts does the same with vectors. Totals wrap at 32 bits, as they do there.
import { type Address, clamp, type I16Array, type I32Array, load16, load32, min } from "@ferz/types/core";
import { BLOCK_OUTPUTS, biasOffset, weightOffset } from "./block";
import {
  FIRST_WIDTH,
  HEAD_BITS,
  HEAD_CEILING,
  INPUT_BITS,
  OUTPUT_INPUTS,
  SECOND_LAYER_START,
  SECOND_WIDTH,
} from "./features";

/** Writes a block's outputs from `to` on. `count` is a multiple of four. */
export function applyDenseBlock(sums: I32Array, to: i32, inputs: I16Array, count: i32, block: Address): void {
  for (let output = 0; output < BLOCK_OUTPUTS; output++)
    sums[to + output] = load32(block + biasOffset(count, output));
  for (let i = 0; i < count; i++) {
    if (inputs[i] === 0) continue;
    for (let output = 0; output < BLOCK_OUTPUTS; output++)
      sums[to + output] += inputs[i] * load16(block + weightOffset(count, output, i));
  }
}

/** The same, for inputs that are mostly zero and never negative. Zeros follow them, up to a multiple of 128. */
export const applySparseBlock: typeof applyDenseBlock = applyDenseBlock;

export function activateFirst(neurons: I16Array, sums: I32Array): void {
  for (let i = 0; i < FIRST_WIDTH; i++) {
    const value = clamp(sums[i] >> INPUT_BITS, -32768, 32767);
    neurons[i] = clamp(value, 0, HEAD_CEILING);
    neurons[FIRST_WIDTH + i] = min((value * value) >> HEAD_BITS, HEAD_CEILING);
    neurons[2 * FIRST_WIDTH + i] = value;
  }
}

export function activateSecond(neurons: I16Array, sums: I32Array): void {
  for (let i = 0; i < SECOND_WIDTH; i++)
    neurons[SECOND_LAYER_START + i] = clamp(sums[i] >> HEAD_BITS, 0, HEAD_CEILING);
}

export function applyOutput(neurons: I16Array, weights: Address): i32 {
  let total = load32(weights + 2 * OUTPUT_INPUTS);
  for (let i = 0; i < OUTPUT_INPUTS; i++) total += neurons[i] * load16(weights + 2 * i);
  return total | 0;
}
