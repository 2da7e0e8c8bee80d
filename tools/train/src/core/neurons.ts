// The activation and the output layer, for one sample's two views in one tile. neurons.wasm.ts uses vectors.
// Sums and clipped neurons are 16-bit integers, and the rest are floats.
import { HIDDEN_ONE } from "@ferz/eval/core";
import { type Address, clamp, load16, store16 } from "@ferz/types/core";
import { TILE_WIDTH } from "./layout";
import { addToFloat, loadFloat, storeFloat } from "./vector";

/** Writes the sums clipped, but not squared, and returns their share of the output. */
export function activate(clipped: Address, sums: Address, weights: Address): f32 {
  let share = 0;
  for (let i = 0; i < 2 * TILE_WIDTH; i++) {
    store16(clipped + 2 * i, clamp(load16(sums + 2 * i), 0, HIDDEN_ONE));
    share += (load16(clipped + 2 * i) / HIDDEN_ONE) ** 2 * loadFloat(weights + 4 * i);
  }
  return share;
}

/** From the loss's `slope` at the output, adds to the output weights' gradient and writes the slopes at the sums. */
export function backpropagate(
  slopes: Address,
  clipped: Address,
  weights: Address,
  gradient: Address,
  slope: f32,
): void {
  for (let i = 0; i < 2 * TILE_WIDTH; i++) {
    const neuron = load16(clipped + 2 * i) / HIDDEN_ONE;
    addToFloat(gradient + 4 * i, slope * neuron * neuron);
    storeFloat(slopes + 4 * i, neuron < 1 ? 2 * slope * neuron * loadFloat(weights + 4 * i) : 0);
  }
}
