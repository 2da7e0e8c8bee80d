// The hidden layer, for one segment of a chain in one tile. Its rows are `words[start]` to `words[links - 1]`,
// and its links go on to `end`. rows.wasm.ts does all of a tile's columns at once.
import { HIDDEN_ONE } from "@ferz/eval/core";
import { type Address, type I32Array, load16, store16 } from "@ferz/types/core";
import { LINK_LENGTH } from "./chain";
import { ROW_BYTES } from "./layout";
import { addToFloat, loadFloat } from "./vector";

/** Turns `bytes` of weights into the engine's integers, which take half the room. */
export function roundWeights(rounded: Address, weights: Address, bytes: i32): void {
  for (let at = 0; at < bytes; at += 4)
    store16(rounded + at / 2, Math.round(loadFloat(weights + at) * HIDDEN_ONE));
}

/** Works on rounded weights, so every offset is halved. */
export function sumSegment(
  sums: Address,
  tile: Address,
  words: I32Array,
  start: i32,
  links: i32,
  end: i32,
): void {
  for (let column = 0; column < ROW_BYTES / 2; column += 2) {
    let sum = 0;
    for (let i = start; i < links; i++) sum += load16(tile + words[i] / 2 + column);
    for (let i = links; i < end; i += LINK_LENGTH) {
      sum += load16(tile + words[i] / 2 + column) - load16(tile + words[i + 1] / 2 + column);
      store16(sums + words[i + 2] / 2 + column, sum);
    }
  }
}

/** A row counts in every sample from its link on, so going backward it takes the running sum of their slopes. */
export function spreadSegment(
  slopes: Address,
  tile: Address,
  words: I32Array,
  start: i32,
  links: i32,
  end: i32,
): void {
  for (let column = 0; column < ROW_BYTES; column += 4) {
    let sum = 0;
    for (let i = end - LINK_LENGTH; i >= links; i -= LINK_LENGTH) {
      sum += loadFloat(slopes + words[i + 2] + column);
      addToFloat(tile + words[i] + column, sum);
      addToFloat(tile + words[i + 1] + column, -sum);
    }
    for (let i = start; i < links; i++) addToFloat(tile + words[i] + column, sum);
  }
}
