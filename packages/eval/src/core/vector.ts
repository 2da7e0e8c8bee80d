// The network's inner loops. vector.wasm.ts does the same eight numbers at a time.
// A run of `width` sums is named by where it starts in `sums`, and a row of weights by its address.
import { type Address, clamp, type I16Array, load16 } from "@ferz/types/core";
import { HIDDEN_ONE } from "./features";

export function loadRow(sums: I16Array, at: i32, row: Address, width: i32): void {
  for (let i = 0; i < width; i++) sums[at + i] = load16(row + 2 * i);
}

export function copySums(sums: I16Array, to: i32, from: i32, width: i32): void {
  sums.copyWithin(to, from, from + width);
}

export function addRow(sums: I16Array, at: i32, row: Address, width: i32): void {
  for (let i = 0; i < width; i++) sums[at + i] += load16(row + 2 * i);
}

export function subtractRow(sums: I16Array, at: i32, row: Address, width: i32): void {
  for (let i = 0; i < width; i++) sums[at + i] -= load16(row + 2 * i);
}

/** Writes the run after the one at `from`, and activates it. In one pass, the arithmetic hides the wait for memory. */
export function applyMove(
  sums: I16Array,
  from: i32,
  added: Address,
  removed: Address,
  weights: Address,
  width: i32,
): i32 {
  writeMoved(sums, from, added, removed, width);
  return activate(sums, from + width, weights, width);
}

export function applyCapture(
  sums: I16Array,
  from: i32,
  added: Address,
  removed: Address,
  captured: Address,
  weights: Address,
  width: i32,
): i32 {
  writeMoved(sums, from, added, removed, width);
  subtractRow(sums, from + width, captured, width);
  return activate(sums, from + width, weights, width);
}

function writeMoved(sums: I16Array, from: i32, added: Address, removed: Address, width: i32): void {
  for (let i = 0; i < width; i++) {
    sums[from + width + i] = sums[from + i] + load16(added + 2 * i) - load16(removed + 2 * i);
  }
}

/** Clips each sum, squares it and weighs it. The total wraps at 32 bits, as it does in WebAssembly. */
export function activate(sums: I16Array, at: i32, weights: Address, width: i32): i32 {
  let total = 0;
  for (let i = 0; i < width; i++) {
    const clipped = clamp(sums[at + i], 0, HIDDEN_ONE);
    total += clipped * clipped * load16(weights + 2 * i);
  }
  return total | 0;
}
