import { I16Array } from "@ferz/types/core";
import { HIDDEN_ONE, PRODUCT_SHIFT } from "./features";
import { Rows } from "./rows";

// Each turn of a loop does two vectors from each half of the sums.
const STEP: usize = 32;

@inline function bytesOf(neurons: i32): usize { return usize(neurons) << 1; }

export function loadRow(sums: I16Array, at: i32, row: usize, neurons: i32): void {
  memory.copy(sums.addressOf(at), row, bytesOf(neurons));
}

/** Eight vectors stay in registers while all the rows go by. */
export function applyRows(sums: I16Array, at: i32, rows: Rows, to: i32, neurons: i32): void {
  const added = rows.added, removed = rows.removed, addedCount = rows.addedCount, removedCount = rows.removedCount;
  for (let offset: usize = 0; offset < bytesOf(neurons); offset += 128) {
    const source = sums.addressOf(at) + offset, target = sums.addressOf(to) + offset;
    let v0 = v128.load(source, 0), v1 = v128.load(source, 16), v2 = v128.load(source, 32), v3 = v128.load(source, 48);
    let v4 = v128.load(source, 64), v5 = v128.load(source, 80), v6 = v128.load(source, 96), v7 = v128.load(source, 112);
    for (let i = 0; i < addedCount; i++) {
      const row = usize(added[i]) + offset;
      v0 = i16x8.add(v0, v128.load(row, 0)), v1 = i16x8.add(v1, v128.load(row, 16)), v2 = i16x8.add(v2, v128.load(row, 32)), v3 = i16x8.add(v3, v128.load(row, 48));
      v4 = i16x8.add(v4, v128.load(row, 64)), v5 = i16x8.add(v5, v128.load(row, 80)), v6 = i16x8.add(v6, v128.load(row, 96)), v7 = i16x8.add(v7, v128.load(row, 112));
    }
    for (let i = 0; i < removedCount; i++) {
      const row = usize(removed[i]) + offset;
      v0 = i16x8.sub(v0, v128.load(row, 0)), v1 = i16x8.sub(v1, v128.load(row, 16)), v2 = i16x8.sub(v2, v128.load(row, 32)), v3 = i16x8.sub(v3, v128.load(row, 48));
      v4 = i16x8.sub(v4, v128.load(row, 64)), v5 = i16x8.sub(v5, v128.load(row, 80)), v6 = i16x8.sub(v6, v128.load(row, 96)), v7 = i16x8.sub(v7, v128.load(row, 112));
    }
    storeTwice(source, target, v0, v1, v2, v3);
    storeTwice(source + 64, target + 64, v4, v5, v6, v7);
  }
}

@inline function storeTwice(one: usize, other: usize, v0: v128, v1: v128, v2: v128, v3: v128): void {
  v128.store(one, v0, 0), v128.store(one, v1, 16), v128.store(one, v2, 32), v128.store(one, v3, 48);
  v128.store(other, v0, 0), v128.store(other, v1, 16), v128.store(other, v2, 32), v128.store(other, v3, 48);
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
