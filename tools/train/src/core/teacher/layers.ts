// The teacher's inner loops. layers.wasm.ts does the same with vectors.
import { type Address, clamp, type I16Array, type I32Array, load16, load32 } from "@ferz/types/core";
import { BLOCK_LINE, BLOCK_OUTPUTS, WIDTH } from "./layout";

/** Adds the rows at the first `added` addresses to the sums that start at `at`, and subtracts the next `removed`. */
export function applyRows(sums: I16Array, at: i32, rows: I32Array, added: i32, removed: i32): void {
  for (let row = 0; row < added + removed; row++) {
    for (let i = 0; i < WIDTH; i++) sums[at + i] += (row < added ? 1 : -1) * load16(rows[row] + 2 * i);
  }
}

/** Clips the sums, and multiplies their first half by their second. */
export function multiplyPairs(products: I16Array, to: i32, sums: I16Array, at: i32): void {
  const half = WIDTH >> 1;
  for (let i = 0; i < half; i++) {
    products[to + i] = (clamp(sums[at + i], 0, 127) * clamp(sums[at + half + i], 0, 127)) >> 7;
  }
}

/** Writes a block's outputs from `to` on. It takes 32 inputs or a multiple of 128, none of them negative. */
export function applyBlock(outputs: I32Array, to: i32, inputs: I16Array, block: Address): void {
  for (let output = 0; output < BLOCK_OUTPUTS; output++) {
    let sum = load32(block + 4 * output);
    for (let i = 0; i < inputs.length; i++) {
      sum += inputs[i] * load16(block + BLOCK_LINE * (1 + (i >> 1)) + 4 * output + 2 * (i & 1));
    }
    outputs[to + output] = sum;
  }
}

export function clearSums(sums: I16Array, at: i32): void {
  sums.fill(0, at, at + WIDTH);
}
