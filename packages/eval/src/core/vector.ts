// The hidden layer's inner loops. vector.wasm.ts does the same eight numbers at a time.
// A run of `neurons` sums is named by where it starts in `sums`, and a row of weights by its address.
import { type Address, clamp, type I16Array, load16 } from "@ferz/types/core";
import { HIDDEN_ONE, PRODUCT_SHIFT } from "./features";
import type { Rows } from "./rows";

export function loadRow(sums: I16Array, at: i32, row: Address, neurons: i32): void {
  for (let i = 0; i < neurons; i++) sums[at + i] = load16(row + 2 * i);
}

/** Changes the run at `at`, and copies it to `to`. */
export function applyRows(sums: I16Array, at: i32, rows: Rows, to: i32, neurons: i32): void {
  for (let i = 0; i < rows.addedCount; i++) addRow(sums, at, rows.added[i], 1, neurons);
  for (let i = 0; i < rows.removedCount; i++) addRow(sums, at, rows.removed[i], -1, neurons);
  sums.copyWithin(to, at, at + neurons);
}

function addRow(sums: I16Array, at: i32, row: Address, sign: i32, neurons: i32): void {
  for (let i = 0; i < neurons; i++) sums[at + i] += sign * load16(row + 2 * i);
}

/** Writes the run after the one at `from`, and its products. In one pass, the arithmetic hides the wait for memory. */
export function applyMove(
  sums: I16Array,
  from: i32,
  added: Address,
  removed: Address,
  products: I16Array,
  to: i32,
  neurons: i32,
): void {
  writeMoved(sums, from, added, removed, neurons);
  multiplyPairs(sums, from + neurons, products, to, neurons);
}

export function applyCapture(
  sums: I16Array,
  from: i32,
  added: Address,
  removed: Address,
  captured: Address,
  products: I16Array,
  to: i32,
  neurons: i32,
): void {
  writeMoved(sums, from, added, removed, neurons);
  addRow(sums, from + neurons, captured, -1, neurons);
  multiplyPairs(sums, from + neurons, products, to, neurons);
}

function writeMoved(sums: I16Array, from: i32, added: Address, removed: Address, neurons: i32): void {
  for (let i = 0; i < neurons; i++) {
    sums[from + neurons + i] = sums[from + i] + load16(added + 2 * i) - load16(removed + 2 * i);
  }
}

/** Clips the sums, and multiplies their first half by their second. */
export function multiplyPairs(sums: I16Array, at: i32, products: I16Array, to: i32, neurons: i32): void {
  const half = neurons >> 1;
  for (let i = 0; i < half; i++) {
    const product = clamp(sums[at + i], 0, HIDDEN_ONE) * clamp(sums[at + half + i], 0, HIDDEN_ONE);
    products[to + i] = product >> PRODUCT_SHIFT;
  }
}
