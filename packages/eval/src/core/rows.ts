import { type I32Array, i32Array } from "@ferz/types/core";

/** The addresses of the weights of the men that have come and gone. */
export class Rows {
  readonly added: I32Array = i32Array(64);
  readonly removed: I32Array = i32Array(64);
  addedCount: i32 = 0;
  removedCount: i32 = 0;
}
