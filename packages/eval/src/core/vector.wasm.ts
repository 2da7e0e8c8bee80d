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

@inline function traded(source: usize, added: usize, removed: usize, captured: usize, offset: usize): v128 {
  return i16x8.sub(moved(source, added, removed, offset), v128.load(captured + offset));
}

@inline function kept(target: usize, offset: usize, sum: v128): v128 {
  v128.store(target + offset, sum);
  return sum;
}

/** Derived from `width`, so that V8 keeps it in a register. It would rebuild a constant at every use. */
@inline function pinned(value: i32, width: i32): v128 { return i16x8.splat(i16(value | (width >> 31))); }

/** The weight comes before the second factor, so that the first product fits sixteen bits. */
@inline function plusActivated(total: v128, sum: v128, weights: usize, floor: v128, ceiling: v128): v128 {
  const clipped = i16x8.min_s(i16x8.max_s(sum, floor), ceiling);
  return i32x4.add(total, i32x4.dot_i16x8_s(i16x8.mul(clipped, v128.load(weights)), clipped));
}

@inline function sumOfLanes(total: v128): i32 {
  return i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1) + i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3);
}

export function activate(sums: I16Array, at: i32, weights: usize, width: i32): i32 {
  const floor = pinned(0, width), ceiling = pinned(HIDDEN_ONE, width);
  let total = floor, sum = sums.addressOf(at);
  const end = sum + bytesOf(width);
  do {
    total = plusActivated(total, v128.load(sum, 0), weights + 0, floor, ceiling);
    total = plusActivated(total, v128.load(sum, 16), weights + 16, floor, ceiling);
    total = plusActivated(total, v128.load(sum, 32), weights + 32, floor, ceiling);
    total = plusActivated(total, v128.load(sum, 48), weights + 48, floor, ceiling);
    sum += LINE, weights += LINE;
  } while (sum < end);
  return sumOfLanes(total);
}

export function applyMove(sums: I16Array, from: i32, added: usize, removed: usize, weights: usize, width: i32): i32 {
  const floor = pinned(0, width), ceiling = pinned(HIDDEN_ONE, width);
  let total = floor, source = sums.addressOf(from), target = sums.addressOf(from + width);
  const end = target;
  do {
    total = plusActivated(total, kept(target, 0, moved(source, added, removed, 0)), weights + 0, floor, ceiling);
    total = plusActivated(total, kept(target, 16, moved(source, added, removed, 16)), weights + 16, floor, ceiling);
    total = plusActivated(total, kept(target, 32, moved(source, added, removed, 32)), weights + 32, floor, ceiling);
    total = plusActivated(total, kept(target, 48, moved(source, added, removed, 48)), weights + 48, floor, ceiling);
    source += LINE, target += LINE, added += LINE, removed += LINE, weights += LINE;
  } while (source < end);
  return sumOfLanes(total);
}

export function applyCapture(sums: I16Array, from: i32, added: usize, removed: usize, captured: usize, weights: usize, width: i32): i32 {
  const floor = pinned(0, width), ceiling = pinned(HIDDEN_ONE, width);
  let total = floor, source = sums.addressOf(from), target = sums.addressOf(from + width);
  const end = target;
  do {
    total = plusActivated(total, kept(target, 0, traded(source, added, removed, captured, 0)), weights + 0, floor, ceiling);
    total = plusActivated(total, kept(target, 16, traded(source, added, removed, captured, 16)), weights + 16, floor, ceiling);
    total = plusActivated(total, kept(target, 32, traded(source, added, removed, captured, 32)), weights + 32, floor, ceiling);
    total = plusActivated(total, kept(target, 48, traded(source, added, removed, captured, 48)), weights + 48, floor, ceiling);
    source += LINE, target += LINE, added += LINE, removed += LINE, captured += LINE, weights += LINE;
  } while (source < end);
  return sumOfLanes(total);
}
