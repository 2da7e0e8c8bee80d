import { I16Array, I32Array } from "@ferz/types/core";
import { BLOCK_LINE } from "./block";
import { FIRST_WIDTH, HEAD_BITS, HEAD_CEILING, INPUT_BITS, OUTPUT_INPUTS, SECOND_LAYER_START, SECOND_WIDTH } from "./features";

@inline function plusDot(total: v128, pair: v128, weights: v128): v128 { return i32x4.add(total, i32x4.dot_i16x8_s(pair, weights)); }

export function applyDenseBlock(sums: I32Array, to: i32, inputs: I16Array, count: i32, block: usize): void {
  let v0 = v128.load(block, 0), v1 = v128.load(block, 16), v2 = v128.load(block, 32), v3 = v128.load(block, 48);
  for (let at = inputs.addressOf(0), end = at + 2 * count; at < end; at += 8, block += 2 * BLOCK_LINE) {
    const pair = v128.load32_splat(at), next = v128.load32_splat(at, 4);
    v0 = plusDot(plusDot(v0, pair, v128.load(block, 64)), next, v128.load(block, 128));
    v1 = plusDot(plusDot(v1, pair, v128.load(block, 80)), next, v128.load(block, 144));
    v2 = plusDot(plusDot(v2, pair, v128.load(block, 96)), next, v128.load(block, 160));
    v3 = plusDot(plusDot(v3, pair, v128.load(block, 112)), next, v128.load(block, 176));
  }
  const target = sums.addressOf(to);
  v128.store(target, v0, 0), v128.store(target, v1, 16), v128.store(target, v2, 32), v128.store(target, v3, 48);
}

/** A bit for each of 16 pairs of inputs, set unless both are zero. Narrowing saturates, so it keeps that. */
@inline function livePairs(inputs: usize): u64 {
  const low = i16x8.narrow_i32x4_s(v128.load(inputs, 0), v128.load(inputs, 16));
  const high = i16x8.narrow_i32x4_s(v128.load(inputs, 32), v128.load(inputs, 48));
  return u64(i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0))));
}

/** The zeros are found 128 inputs at a time, so that few loops end unpredictably. */
export function applySparseBlock(sums: I32Array, to: i32, inputs: I16Array, count: i32, block: usize): void {
  let v0 = v128.load(block, 0), v1 = v128.load(block, 16), v2 = v128.load(block, 32), v3 = v128.load(block, 48);
  for (let at = inputs.addressOf(0), end = at + 2 * count; at < end; at += 256, block += 64 * BLOCK_LINE) {
    let live = livePairs(at) | (livePairs(at + 64) << 16) | (livePairs(at + 128) << 32) | (livePairs(at + 192) << 48);
    for (; live != 0; live &= live - 1) {
      const index = usize(ctz(live)), pair = v128.load32_splat(at + 4 * index), line = block + index * BLOCK_LINE;
      v0 = plusDot(v0, pair, v128.load(line, 64)), v1 = plusDot(v1, pair, v128.load(line, 80));
      v2 = plusDot(v2, pair, v128.load(line, 96)), v3 = plusDot(v3, pair, v128.load(line, 112));
    }
  }
  const target = sums.addressOf(to);
  v128.store(target, v0, 0), v128.store(target, v1, 16), v128.store(target, v2, 32), v128.store(target, v3, 48);
}

/** Eight sums, shifted and saturated to sixteen bits. */
@inline function narrowed(sums: usize, shift: i32): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_s(v128.load(sums), shift), i32x4.shr_s(v128.load(sums, 16), shift));
}

@inline function clipped(values: v128): v128 { return i16x8.min_s(i16x8.max_s(values, i16x8.splat(0)), i16x8.splat(i16(HEAD_CEILING))); }

@inline function squared(values: v128): v128 {
  const low = i32x4.extmul_low_i16x8_s(values, values), high = i32x4.extmul_high_i16x8_s(values, values);
  return i16x8.narrow_i32x4_s(i32x4.shr_s(low, HEAD_BITS), i32x4.shr_s(high, HEAD_BITS));
}

export function activateFirst(neurons: I16Array, sums: I32Array): void {
  for (let i = 0; i < FIRST_WIDTH; i += 8) {
    const values = narrowed(sums.addressOf(i), INPUT_BITS);
    v128.store(neurons.addressOf(i), clipped(values));
    v128.store(neurons.addressOf(FIRST_WIDTH + i), clipped(squared(values)));
    v128.store(neurons.addressOf(2 * FIRST_WIDTH + i), values);
  }
}

export function activateSecond(neurons: I16Array, sums: I32Array): void {
  for (let i = 0; i < SECOND_WIDTH; i += 8) v128.store(neurons.addressOf(SECOND_LAYER_START + i), clipped(narrowed(sums.addressOf(i), HEAD_BITS)));
}

export function applyOutput(neurons: I16Array, weights: usize): i32 {
  let total = v128.load32_zero(weights + 2 * OUTPUT_INPUTS);
  for (let i = 0; i < OUTPUT_INPUTS; i += 8) total = plusDot(total, v128.load(neurons.addressOf(i)), v128.load(weights + 2 * i));
  return i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1) + i32x4.extract_lane(total, 2) + i32x4.extract_lane(total, 3);
}
