// One sample's two views in one tile, as rows of 16-bit sums. pairs.wasm.ts uses vectors.
import { HIDDEN_ONE } from "@ferz/eval/core";
import { type Address, clamp, EMPTY, load16, shl, store16 } from "@ferz/types/core";
import { leftOf, TILE_PAIRS } from "./layout";

/** Writes the sums clipped. */
export function clipSums(clipped: Address, sums: Address): void {
  for (let i = 0; i < 4 * TILE_PAIRS; i++)
    store16(clipped + 2 * i, clamp(load16(sums + 2 * i), 0, HIDDEN_ONE));
}

/** A bit for each pair whose product is not zero: the mover's, and then the other side's. */
export function livePairs(clipped: Address): u64 {
  let live = EMPTY;
  for (let pair = 0; pair < 2 * TILE_PAIRS; pair++) {
    const left = clipped + 2 * leftOf(pair);
    if (load16(left) * load16(left + 2 * TILE_PAIRS) !== 0) live |= shl(1n, pair);
  }
  return live;
}
