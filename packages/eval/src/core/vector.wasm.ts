import { I16Array } from "@ferz/types/core";
import { HIDDEN_ONE, PRODUCT_SHIFT } from "./features";

// Each turn of a loop does two vectors from each half of the sums.
const STEP: usize = 32;

@inline function bytesOf(neurons: i32): usize { return usize(neurons) << 1; }

export function loadRow(sums: I16Array, at: i32, row: usize, neurons: i32): void {
  memory.copy(sums.addressOf(at), row, bytesOf(neurons));
}

export function copySums(sums: I16Array, to: i32, from: i32, neurons: i32): void {
  const target = sums.addressOf(to), source = sums.addressOf(from);
  for (let i: usize = 0; i < bytesOf(neurons); i += 16) v128.store(target + i, v128.load(source + i));
}

export function addRow(sums: I16Array, at: i32, row: usize, neurons: i32): void {
  for (let sum = sums.addressOf(at), end = row + bytesOf(neurons); row < end; sum += 16, row += 16) {
    v128.store(sum, i16x8.add(v128.load(sum), v128.load(row)));
  }
}

export function subtractRow(sums: I16Array, at: i32, row: usize, neurons: i32): void {
  for (let sum = sums.addressOf(at), end = row + bytesOf(neurons); row < end; sum += 16, row += 16) {
    v128.store(sum, i16x8.sub(v128.load(sum), v128.load(row)));
  }
}

@inline function moved(source: usize, added: usize, removed: usize, offset: usize): v128 {
  return i16x8.sub(i16x8.add(v128.load(source + offset), v128.load(added + offset)), v128.load(removed + offset));
}

@inline function traded(source: usize, added: usize, removed: usize, captured: usize, offset: usize): v128 {
  return i16x8.sub(moved(source, added, removed, offset), v128.load(captured + offset));
}

@inline function kept(target: usize, offset: usize, sum: v128): v128 {
  v128.store(target + offset, sum);
  return sum;
}

/** Derived from `neurons`, so that V8 keeps it in a register. It would rebuild a constant at every use. */
@inline function pinned(value: i32, neurons: i32): v128 { return i16x8.splat(i16(value | (neurons >> 31))); }

@inline function product(left: v128, right: v128, floor: v128, ceiling: v128): v128 {
  const clippedLeft = i16x8.min_s(i16x8.max_s(left, floor), ceiling), clippedRight = i16x8.min_s(i16x8.max_s(right, floor), ceiling);
  return i16x8.shr_u(i16x8.mul(clippedLeft, clippedRight), PRODUCT_SHIFT);
}

export function multiplyPairs(sums: I16Array, at: i32, products: I16Array, to: i32, neurons: i32): void {
  const floor = pinned(0, neurons), ceiling = pinned(HIDDEN_ONE, neurons), half = usize(neurons);
  const source = sums.addressOf(at), output = products.addressOf(to);
  for (let i: usize = 0; i < half; i += 16) {
    v128.store(output + i, product(v128.load(source + i), v128.load(source + half + i), floor, ceiling));
  }
}

export function applyMove(sums: I16Array, from: i32, added: usize, removed: usize, products: I16Array, to: i32, neurons: i32): void {
  const floor = pinned(0, neurons), ceiling = pinned(HIDDEN_ONE, neurons), half = usize(neurons);
  let source = sums.addressOf(from), target = sums.addressOf(from + neurons), output = products.addressOf(to);
  const end = source + half;
  do {
    const left = kept(target, 0, moved(source, added, removed, 0)), nextLeft = kept(target, 16, moved(source, added, removed, 16));
    const right = kept(target + half, 0, moved(source + half, added + half, removed + half, 0));
    const nextRight = kept(target + half, 16, moved(source + half, added + half, removed + half, 16));
    v128.store(output, product(left, right, floor, ceiling)), v128.store(output, product(nextLeft, nextRight, floor, ceiling), 16);
    source += STEP, target += STEP, added += STEP, removed += STEP, output += STEP;
  } while (source < end);
}

export function applyCapture(sums: I16Array, from: i32, added: usize, removed: usize, captured: usize, products: I16Array, to: i32, neurons: i32): void {
  const floor = pinned(0, neurons), ceiling = pinned(HIDDEN_ONE, neurons), half = usize(neurons);
  let source = sums.addressOf(from), target = sums.addressOf(from + neurons), output = products.addressOf(to);
  const end = source + half;
  do {
    const left = kept(target, 0, traded(source, added, removed, captured, 0)), nextLeft = kept(target, 16, traded(source, added, removed, captured, 16));
    const right = kept(target + half, 0, traded(source + half, added + half, removed + half, captured + half, 0));
    const nextRight = kept(target + half, 16, traded(source + half, added + half, removed + half, captured + half, 16));
    v128.store(output, product(left, right, floor, ceiling)), v128.store(output, product(nextLeft, nextRight, floor, ceiling), 16);
    source += STEP, target += STEP, added += STEP, removed += STEP, captured += STEP, output += STEP;
  } while (source < end);
}
