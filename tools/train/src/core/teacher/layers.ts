// The teacher's inner loops. layers.wasm.ts does the same with vectors.
import { clamp, type I16Array, type I32Array, load16 } from "@ferz/types/core";
import { WIDTH } from "./layout";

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

export function clearSums(sums: I16Array, at: i32): void {
  sums.fill(0, at, at + WIDTH);
}
