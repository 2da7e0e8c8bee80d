import { I16Array } from "@ferz/types/core";
import { HIDDEN_ONE, PRODUCT_SHIFT } from "./features";
import { Rows } from "./rows";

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
    storeLine(source, v0, v1, v2, v3), storeLine(source + 64, v4, v5, v6, v7);
    storeLine(target, v0, v1, v2, v3), storeLine(target + 64, v4, v5, v6, v7);
  }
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
  applyChange(sums.addressOf(from), added, removed, 0, false, products.addressOf(to), neurons);
}

export function applyCapture(sums: I16Array, from: i32, added: usize, removed: usize, captured: usize, products: I16Array, to: i32, neurons: i32): void {
  applyChange(sums.addressOf(from), added, removed, captured, true, products.addressOf(to), neurons);
}

@inline function changed(source: usize, added: usize, removed: usize, captured: usize, isCapture: bool, offset: usize): v128 {
  const moved = i16x8.sub(i16x8.add(v128.load(source + offset), v128.load(added + offset)), v128.load(removed + offset));
  return isCapture ? i16x8.sub(moved, v128.load(captured + offset)) : moved;
}

@inline function storeLine(target: usize, v0: v128, v1: v128, v2: v128, v3: v128): void {
  v128.store(target, v0, 0), v128.store(target, v1, 16), v128.store(target, v2, 32), v128.store(target, v3, 48);
}

/** A cache line from each half of the sums at a time. Its loads come before its stores, so that V8 can pair them for AVX2. */
@inline function applyChange(source: usize, added: usize, removed: usize, captured: usize, isCapture: bool, output: usize, neurons: i32): void {
  const floor = pinned(0, neurons), ceiling = pinned(HIDDEN_ONE, neurons), half = usize(neurons), end = source + half;
  do {
    const l0 = changed(source, added, removed, captured, isCapture, 0), l1 = changed(source, added, removed, captured, isCapture, 16);
    const l2 = changed(source, added, removed, captured, isCapture, 32), l3 = changed(source, added, removed, captured, isCapture, 48);
    storeLine(source + 2 * half, l0, l1, l2, l3);
    const s = source + half, a = added + half, r = removed + half, c = captured + half;
    const r0 = changed(s, a, r, c, isCapture, 0), r1 = changed(s, a, r, c, isCapture, 16);
    const r2 = changed(s, a, r, c, isCapture, 32), r3 = changed(s, a, r, c, isCapture, 48);
    storeLine(s + 2 * half, r0, r1, r2, r3);
    storeLine(output, product(l0, r0, floor, ceiling), product(l1, r1, floor, ceiling), product(l2, r2, floor, ceiling), product(l3, r3, floor, ceiling));
    source += 64, added += 64, removed += 64, captured += 64, output += 64;
  } while (source < end);
}
