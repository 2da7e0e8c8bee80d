import { I16Array, I32Array } from "@ferz/types/core";
import { WIDTH } from "./layout";

/** Eight vectors of sums stay in registers while every row passes. */
export function applyRows(sums: I16Array, at: i32, rows: I32Array, added: i32, removed: i32): void {
  const start = sums.addressOf(at), count = added + removed;
  for (let offset: usize = 0; offset < usize(2 * WIDTH); offset += 128) {
    const sum = start + offset;
    let v0 = v128.load(sum, 0), v1 = v128.load(sum, 16), v2 = v128.load(sum, 32), v3 = v128.load(sum, 48);
    let v4 = v128.load(sum, 64), v5 = v128.load(sum, 80), v6 = v128.load(sum, 96), v7 = v128.load(sum, 112);
    for (let i = 0; i < added; i++) {
      const row = usize(rows[i]) + offset;
      v0 = i16x8.add(v0, v128.load(row, 0)), v1 = i16x8.add(v1, v128.load(row, 16));
      v2 = i16x8.add(v2, v128.load(row, 32)), v3 = i16x8.add(v3, v128.load(row, 48));
      v4 = i16x8.add(v4, v128.load(row, 64)), v5 = i16x8.add(v5, v128.load(row, 80));
      v6 = i16x8.add(v6, v128.load(row, 96)), v7 = i16x8.add(v7, v128.load(row, 112));
    }
    for (let i = added; i < count; i++) {
      const row = usize(rows[i]) + offset;
      v0 = i16x8.sub(v0, v128.load(row, 0)), v1 = i16x8.sub(v1, v128.load(row, 16));
      v2 = i16x8.sub(v2, v128.load(row, 32)), v3 = i16x8.sub(v3, v128.load(row, 48));
      v4 = i16x8.sub(v4, v128.load(row, 64)), v5 = i16x8.sub(v5, v128.load(row, 80));
      v6 = i16x8.sub(v6, v128.load(row, 96)), v7 = i16x8.sub(v7, v128.load(row, 112));
    }
    v128.store(sum, v0, 0), v128.store(sum, v1, 16), v128.store(sum, v2, 32), v128.store(sum, v3, 48);
    v128.store(sum, v4, 64), v128.store(sum, v5, 80), v128.store(sum, v6, 96), v128.store(sum, v7, 112);
  }
}

@inline function product(sum: usize, floor: v128, ceiling: v128): v128 {
  const left = i16x8.min_s(i16x8.max_s(v128.load(sum), floor), ceiling);
  const right = i16x8.min_s(i16x8.max_s(v128.load(sum, WIDTH), floor), ceiling);
  return i16x8.shr_u(i16x8.mul(left, right), 7);
}

export function multiplyPairs(products: I16Array, to: i32, sums: I16Array, at: i32): void {
  // Derived from an argument, so that V8 keeps them in registers.
  const floor = i16x8.splat(i16(at >> 31)), ceiling = i16x8.splat(i16(127 | (at >> 31)));
  let target = products.addressOf(to);
  for (let sum = sums.addressOf(at), end = sum + WIDTH; sum < end; sum += 32, target += 32) {
    v128.store(target, product(sum, floor, ceiling));
    v128.store(target, product(sum + 16, floor, ceiling), 16);
  }
}

export function clearSums(sums: I16Array, at: i32): void {
  for (let sum = sums.addressOf(at), end = sum + 2 * WIDTH; sum < end; sum += 16) v128.store(sum, i16x8.splat(0));
}
