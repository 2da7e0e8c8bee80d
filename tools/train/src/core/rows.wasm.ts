import { HIDDEN_ONE } from "@ferz/eval/core";
import type { I32Array } from "@ferz/types/core";
import { LINK_LENGTH } from "./chain";

// A row is four vectors of integers or eight of floats, which stay in registers for the whole segment.

@inline function plus(sum: v128, at: usize): v128 { return f32x4.add(sum, v128.load(at)); }
@inline function raise(at: usize, by: v128): void { v128.store(at, plus(by, at)); }
@inline function lower(at: usize, by: v128): void { v128.store(at, f32x4.sub(v128.load(at), by)); }

/** Adding 1.5 * 2^23 to a float leaves it, rounded, in the low bits. */
export function roundWeights(rounded: usize, weights: usize, bytes: i32): void {
  const one = f32x4.splat(f32(HIDDEN_ONE | (bytes >> 31))), shift = f32x4.splat(f32(0xc00000 | (bytes >> 31)));
  for (const end = weights + bytes; weights < end; weights += 32, rounded += 16) {
    const low = f32x4.add(f32x4.mul(v128.load(weights), one), shift), high = f32x4.add(f32x4.mul(v128.load(weights, 16), one), shift);
    v128.store(rounded, i16x8.narrow_i32x4_s(i32x4.sub(low, shift), i32x4.sub(high, shift)));
  }
}

@inline function linked(sum: v128, added: usize, removed: usize): v128 {
  return i16x8.add(sum, i16x8.sub(v128.load(added), v128.load(removed)));
}

export function sumSegment(sums: usize, tile: usize, words: I32Array, start: i32, links: i32, end: i32): void {
  let v0 = i16x8.splat(0), v1 = v0, v2 = v0, v3 = v0;
  for (let i = start; i < links; i++) {
    const row = tile + (words[i] >> 1);
    v0 = i16x8.add(v0, v128.load(row, 0)), v1 = i16x8.add(v1, v128.load(row, 16));
    v2 = i16x8.add(v2, v128.load(row, 32)), v3 = i16x8.add(v3, v128.load(row, 48));
  }
  for (let i = links; i < end; i += LINK_LENGTH) {
    const added = tile + (words[i] >> 1), removed = tile + (words[i + 1] >> 1), target = sums + (words[i + 2] >> 1);
    v0 = linked(v0, added, removed), v1 = linked(v1, added + 16, removed + 16);
    v2 = linked(v2, added + 32, removed + 32), v3 = linked(v3, added + 48, removed + 48);
    v128.store(target, v0, 0), v128.store(target, v1, 16), v128.store(target, v2, 32), v128.store(target, v3, 48);
  }
}

export function spreadSegment(slopes: usize, tile: usize, words: I32Array, start: i32, links: i32, end: i32): void {
  let v0 = f32x4.splat(0), v1 = v0, v2 = v0, v3 = v0, v4 = v0, v5 = v0, v6 = v0, v7 = v0;
  for (let i = end - LINK_LENGTH; i >= links; i -= LINK_LENGTH) {
    const added = tile + words[i], removed = tile + words[i + 1], source = slopes + words[i + 2];
    v0 = plus(v0, source + 0), v1 = plus(v1, source + 16);
    v2 = plus(v2, source + 32), v3 = plus(v3, source + 48);
    v4 = plus(v4, source + 64), v5 = plus(v5, source + 80);
    v6 = plus(v6, source + 96), v7 = plus(v7, source + 112);
    raise(added + 0, v0), raise(added + 16, v1);
    raise(added + 32, v2), raise(added + 48, v3);
    raise(added + 64, v4), raise(added + 80, v5);
    raise(added + 96, v6), raise(added + 112, v7);
    lower(removed + 0, v0), lower(removed + 16, v1);
    lower(removed + 32, v2), lower(removed + 48, v3);
    lower(removed + 64, v4), lower(removed + 80, v5);
    lower(removed + 96, v6), lower(removed + 112, v7);
  }
  for (let i = start; i < links; i++) {
    const row = tile + words[i];
    raise(row + 0, v0), raise(row + 16, v1);
    raise(row + 32, v2), raise(row + 48, v3);
    raise(row + 64, v4), raise(row + 80, v5);
    raise(row + 96, v6), raise(row + 112, v7);
  }
}
