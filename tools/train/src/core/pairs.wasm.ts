import { HIDDEN_ONE } from "@ferz/eval/core";

/** Derived from an address below 2 GiB, so that V8 keeps it in a register. It would rebuild a constant at every use. */
@inline function pinned(value: i32, address: usize): v128 { return i16x8.splat(i16(value | i32(address >> 31))); }

@inline export function clipSums(clipped: usize, sums: usize): void {
  const zero = pinned(0, sums), one = pinned(HIDDEN_ONE, sums);
  for (let at: usize = 0; at < 128; at += 16) v128.store(clipped + at, i16x8.min_s(i16x8.max_s(v128.load(sums + at), zero), one));
}

@inline function liveOfView(row: usize): u64 {
  const low = i16x8.min_s(v128.load(row, 0), v128.load(row, 32)), high = i16x8.min_s(v128.load(row, 16), v128.load(row, 48));
  return u64(i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0))));
}

@inline export function livePairs(clipped: usize): u64 { return liveOfView(clipped) | (liveOfView(clipped + 64) << 16); }
