// The hidden layer's products, and their share of a head's first layer, for one sample's two views in one tile.
// Sums and clipped neurons are 16-bit integers, and the rest are floats. Most products are zero, and are skipped.
import { HIDDEN_ONE, INPUT_ONE, PRODUCT_SHIFT } from "@ferz/eval/core";
import { type Address, EMPTY, first, load16, withoutFirst, zeroBytes } from "@ferz/types/core";
import { addScaled, dotProduct } from "./floats";
import { FIRST_BYTES, leftOf, ROW_BYTES, TILE_PAIRS } from "./layout";
import { clipSums, livePairs } from "./pairs";
import { storeFloat, toFloat } from "./vector";

/** Writes the sums clipped, and adds their products' share to `firstSums`. */
export function activate(clipped: Address, sums: Address, weights: Address, firstSums: Address): void {
  clipSums(clipped, sums);
  for (let rest = livePairs(clipped); rest !== EMPTY; rest = withoutFirst(rest)) {
    const pair = first(rest);
    addScaled(firstSums, weights + pair * FIRST_BYTES, productOf(clipped, pair), FIRST_BYTES);
  }
}

/** From the slopes at the first layer, adds to its weights' gradient and writes the slopes at the hidden sums. */
export function backpropagate(
  slopes: Address,
  clipped: Address,
  weights: Address,
  gradient: Address,
  firstSlopes: Address,
  sparsity: f32,
): void {
  const unit = toFloat(HIDDEN_ONE) / toFloat(INPUT_ONE << PRODUCT_SHIFT);
  zeroBytes(slopes, 2 * ROW_BYTES);
  for (let rest = livePairs(clipped); rest !== EMPTY; rest = withoutFirst(rest)) {
    const pair = first(rest);
    addScaled(gradient + pair * FIRST_BYTES, firstSlopes, productOf(clipped, pair), FIRST_BYTES);
    const slope = (dotProduct(weights + pair * FIRST_BYTES, firstSlopes, FIRST_BYTES) + sparsity) * unit;
    const index = leftOf(pair);
    const left = load16(clipped + 2 * index);
    const right = load16(clipped + 2 * (index + TILE_PAIRS));
    if (left < HIDDEN_ONE) storeFloat(slopes + 4 * index, slope * toFloat(right));
    if (right < HIDDEN_ONE) storeFloat(slopes + 4 * (index + TILE_PAIRS), slope * toFloat(left));
  }
}

/** Rounded as the engine rounds it. */
function productOf(clipped: Address, pair: i32): f32 {
  const left = clipped + 2 * leftOf(pair);
  return toFloat((load16(left) * load16(left + 2 * TILE_PAIRS)) >> PRODUCT_SHIFT) / toFloat(INPUT_ONE);
}
