// The sparse layer, where training spends its time. `rows[start]` to `rows[end - 1]` are byte offsets into a tile.
import type { Address, I32Array } from "@ferz/types/core";
import { ROW_BYTES } from "./layout";
import { loadFloat, storeFloat } from "./vector";

export function sumRows(sum: Address, tile: Address, rows: I32Array, start: i32, end: i32): void {
  for (let column = 0; column < ROW_BYTES; column += 4) {
    let total = 0;
    for (let i = start; i < end; i++) total += loadFloat(tile + rows[i] + column);
    storeFloat(sum + column, total);
  }
}

export function addToRows(addend: Address, tile: Address, rows: I32Array, start: i32, end: i32): void {
  for (let column = 0; column < ROW_BYTES; column += 4) {
    for (let i = start; i < end; i++) {
      const cell = tile + rows[i] + column;
      storeFloat(cell, loadFloat(cell) + loadFloat(addend + column));
    }
  }
}
