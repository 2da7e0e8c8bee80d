import { I16Array } from "@ferz/types/core";
import { HIDDEN_ONE } from "./features";

// Each turn of a loop does four vectors: one cache line, and the step of a network's width.
const LINE: usize = 64;

@inline function bytesOf(width: i32): usize { return usize(width) << 1; }

export function loadRow(sums: I16Array, at: i32, row: usize, width: i32): void {
  memory.copy(sums.addressOf(at), row, bytesOf(width));
}

export function copySums(sums: I16Array, to: i32, from: i32, width: i32): void {
  const target = sums.addressOf(to), source = sums.addressOf(from);
  for (let i: usize = 0; i < bytesOf(width); i += 16) v128.store(target + i, v128.load(source + i));
}

export function addRow(sums: I16Array, at: i32, row: usize, width: i32): void {
  for (let sum = sums.addressOf(at), end = row + bytesOf(width); row < end; sum += 16, row += 16) {
    v128.store(sum, i16x8.add(v128.load(sum), v128.load(row)));
  }
}

export function subtractRow(sums: I16Array, at: i32, row: usize, width: i32): void {
  for (let sum = sums.addressOf(at), end = row + bytesOf(width); row < end; sum += 16, row += 16) {
    v128.store(sum, i16x8.sub(v128.load(sum), v128.load(row)));
  }
}

@inline function moved(source: usize, added: usize, removed: usize, offset: usize): v128 {
  return i16x8.sub(i16x8.add(v128.load(source + offset), v128.load(added + offset)), v128.load(removed + offset));
}

export function applyMove(sums: I16Array, from: i32, added: usize, removed: usize, width: i32): void {
  let source = sums.addressOf(from), target = sums.addressOf(from + width);
  const end = target;
  do {
    v128.store(target, moved(source, added, removed, 0), 0);
    v128.store(target, moved(source, added, removed, 16), 16);
    v128.store(target, moved(source, added, removed, 32), 32);
    v128.store(target, moved(source, added, removed, 48), 48);
    source += LINE, target += LINE, added += LINE, removed += LINE;
  } while (source < end);
}

export function applyCapture(sums: I16Array, from: i32, added: usize, removed: usize, captured: usize, width: i32): void {
  let source = sums.addressOf(from), target = sums.addressOf(from + width);
  const end = target;
  do {
    v128.store(target, i16x8.sub(moved(source, added, removed, 0), v128.load(captured, 0)), 0);
    v128.store(target, i16x8.sub(moved(source, added, removed, 16), v128.load(captured, 16)), 16);
    v128.store(target, i16x8.sub(moved(source, added, removed, 32), v128.load(captured, 32)), 32);
    v128.store(target, i16x8.sub(moved(source, added, removed, 48), v128.load(captured, 48)), 48);
    source += LINE, target += LINE, added += LINE, removed += LINE, captured += LINE;
  } while (source < end);
}

/** The weight comes before the second factor, so that the first product fits sixteen bits. */
@inline function activated(sum: v128, weight: v128, floor: v128, ceiling: v128): v128 {
  const clipped = i16x8.min_s(i16x8.max_s(sum, floor), ceiling);
  return i32x4.dot_i16x8_s(i16x8.mul(clipped, weight), clipped);
}

export function activate(sums: I16Array, at: i32, weights: usize, width: i32): i32 {
  // Derived from `width`, so that V8 keeps them in registers. It would rebuild a constant at every use.
  const floor = i16x8.splat(i16(width >> 31)), ceiling = i16x8.splat(i16(HIDDEN_ONE | (width >> 31)));
  let total = floor, sum = sums.addressOf(at);
  const end = sum + bytesOf(width);
  do {
    total = i32x4.add(total, activated(v128.load(sum, 0), v128.load(weights, 0), floor, ceiling));
    total = i32x4.add(total, activated(v128.load(sum, 16), v128.load(weights, 16), floor, ceiling));
    total = i32x4.add(total, activated(v128.load(sum, 32), v128.load(weights, 32), floor, ceiling));
    total = i32x4.add(total, activated(v128.load(sum, 48), v128.load(weights, 48), floor, ceiling));
    sum += LINE, weights += LINE;
  } while (sum < end);
  return i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1) + i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3);
}
