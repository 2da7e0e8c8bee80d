import type { I32Array } from "@ferz/types/core";

// A row is eight vectors, which stay in registers for the whole loop.

export function sumRows(sum: usize, tile: usize, rows: I32Array, start: i32, end: i32): void {
  let v0 = f32x4.splat(0);
  let v1 = f32x4.splat(0);
  let v2 = f32x4.splat(0);
  let v3 = f32x4.splat(0);
  let v4 = f32x4.splat(0);
  let v5 = f32x4.splat(0);
  let v6 = f32x4.splat(0);
  let v7 = f32x4.splat(0);
  for (let i = start; i < end; i++) {
    const row = tile + rows[i];
    v0 = f32x4.add(v0, v128.load(row, 0));
    v1 = f32x4.add(v1, v128.load(row, 16));
    v2 = f32x4.add(v2, v128.load(row, 32));
    v3 = f32x4.add(v3, v128.load(row, 48));
    v4 = f32x4.add(v4, v128.load(row, 64));
    v5 = f32x4.add(v5, v128.load(row, 80));
    v6 = f32x4.add(v6, v128.load(row, 96));
    v7 = f32x4.add(v7, v128.load(row, 112));
  }
  v128.store(sum, v0, 0);
  v128.store(sum, v1, 16);
  v128.store(sum, v2, 32);
  v128.store(sum, v3, 48);
  v128.store(sum, v4, 64);
  v128.store(sum, v5, 80);
  v128.store(sum, v6, 96);
  v128.store(sum, v7, 112);
}

export function addToRows(addend: usize, tile: usize, rows: I32Array, start: i32, end: i32): void {
  const v0 = v128.load(addend, 0);
  const v1 = v128.load(addend, 16);
  const v2 = v128.load(addend, 32);
  const v3 = v128.load(addend, 48);
  const v4 = v128.load(addend, 64);
  const v5 = v128.load(addend, 80);
  const v6 = v128.load(addend, 96);
  const v7 = v128.load(addend, 112);
  for (let i = start; i < end; i++) {
    const row = tile + rows[i];
    v128.store(row, f32x4.add(v0, v128.load(row, 0)), 0);
    v128.store(row, f32x4.add(v1, v128.load(row, 16)), 16);
    v128.store(row, f32x4.add(v2, v128.load(row, 32)), 32);
    v128.store(row, f32x4.add(v3, v128.load(row, 48)), 48);
    v128.store(row, f32x4.add(v4, v128.load(row, 64)), 64);
    v128.store(row, f32x4.add(v5, v128.load(row, 80)), 80);
    v128.store(row, f32x4.add(v6, v128.load(row, 96)), 96);
    v128.store(row, f32x4.add(v7, v128.load(row, 112)), 112);
  }
}
