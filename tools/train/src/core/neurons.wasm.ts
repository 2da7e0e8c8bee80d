import { HIDDEN_ONE } from "@ferz/eval/core";

// Each step does eight neurons, and `at` is where they lie among the integers.

const SQUARED_UNIT: f32 = 1 / f32(HIDDEN_ONE * HIDDEN_ONE);

/** Derived from an address below 2 GiB, so that V8 keeps it in a register. It would rebuild a constant at every use. */
@inline function pinned(value: i32, address: usize): v128 { return i16x8.splat(i16(value | i32(address >> 31))); }

@inline function lowFloats(a: v128): v128 { return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(a)); }
@inline function highFloats(a: v128): v128 { return f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_u(a)); }

@inline function activated(clipped: usize, sums: usize, weights: usize, at: usize, zero: v128, one: v128): v128 {
  const neurons = i16x8.min_s(i16x8.max_s(v128.load(sums + at), zero), one), squares = i16x8.mul(neurons, neurons);
  v128.store(clipped + at, neurons);
  return f32x4.add(
    f32x4.mul(lowFloats(squares), v128.load(weights + 2 * at)),
    f32x4.mul(highFloats(squares), v128.load(weights + 2 * at + 16)),
  );
}

@inline function activatedRow(clipped: usize, sums: usize, weights: usize, at: usize, zero: v128, one: v128): v128 {
  return f32x4.add(
    f32x4.add(activated(clipped, sums, weights, at, zero, one), activated(clipped, sums, weights, at + 16, zero, one)),
    f32x4.add(activated(clipped, sums, weights, at + 32, zero, one), activated(clipped, sums, weights, at + 48, zero, one)),
  );
}

@inline export function activate(clipped: usize, sums: usize, weights: usize): f32 {
  const zero = pinned(0, sums), one = pinned(HIDDEN_ONE, sums);
  const share = f32x4.add(activatedRow(clipped, sums, weights, 0, zero, one), activatedRow(clipped, sums, weights, 64, zero, one));
  return SQUARED_UNIT * (f32x4.extract_lane(share, 0) + f32x4.extract_lane(share, 1) + (f32x4.extract_lane(share, 2) + f32x4.extract_lane(share, 3)));
}

@inline function backFour(slopes: usize, weights: usize, gradient: usize, neurons: v128, byWeight: v128, bySum: v128, one: v128): void {
  v128.store(gradient, f32x4.add(v128.load(gradient), f32x4.mul(f32x4.mul(byWeight, neurons), neurons)));
  v128.store(slopes, v128.and(f32x4.mul(f32x4.mul(bySum, neurons), v128.load(weights)), f32x4.lt(neurons, one)));
}

@inline function back(slopes: usize, clipped: usize, weights: usize, gradient: usize, at: usize, byWeight: v128, bySum: v128, one: v128): void {
  const low = f32x4.convert_i32x4_s(v128.load16x4_u(clipped + at)), high = f32x4.convert_i32x4_s(v128.load16x4_u(clipped + at + 8));
  backFour(slopes + 2 * at, weights + 2 * at, gradient + 2 * at, low, byWeight, bySum, one);
  backFour(slopes + 2 * at + 16, weights + 2 * at + 16, gradient + 2 * at + 16, high, byWeight, bySum, one);
}

@inline function backRow(slopes: usize, clipped: usize, weights: usize, gradient: usize, at: usize, byWeight: v128, bySum: v128, one: v128): void {
  back(slopes, clipped, weights, gradient, at, byWeight, bySum, one);
  back(slopes, clipped, weights, gradient, at + 16, byWeight, bySum, one);
  back(slopes, clipped, weights, gradient, at + 32, byWeight, bySum, one);
  back(slopes, clipped, weights, gradient, at + 48, byWeight, bySum, one);
}

@inline export function backpropagate(slopes: usize, clipped: usize, weights: usize, gradient: usize, slope: f32): void {
  const byWeight = f32x4.splat(slope * SQUARED_UNIT), bySum = f32x4.splat(slope * (2 / f32(HIDDEN_ONE)));
  const one = lowFloats(pinned(HIDDEN_ONE, slopes));
  backRow(slopes, clipped, weights, gradient, 0, byWeight, bySum, one);
  backRow(slopes, clipped, weights, gradient, 64, byWeight, bySum, one);
}
