// The teacher is Stockfish 15.1's network, "SFNNv5". This is its shape, and where its parts lie in memory, in bytes.
import { blockBytes } from "@ferz/eval/core";
import { type Address, addressAt } from "@ferz/types/core";

/** For each of 32 mirrored king squares: 64 squares for each of ten pieces, and 64 that the kings share. */
export const KING_FEATURES = 11 * 64;
export const FEATURES = 32 * KING_FEATURES;
export const WIDTH = 1024;
/** The number of pieces chooses a stack of small layers, and a linear term that bypasses them. */
export const STACKS = 8;

/** A row is `WIDTH` weights of 16 bits, then a linear term of 32 bits for each stack, padded to a cache line. */
export const LINEAR_TERMS = 2 * WIDTH;
export const ROW_BYTES = LINEAR_TERMS + 64;
/** The biases are one more row. */
export const BIAS_FEATURE = FEATURES;

export const SMALL_WIDTH = 32;
export const SMALL_BLOCK_BYTES = blockBytes(SMALL_WIDTH);

/** A stack is one block for its first layer, two for its second, and one of which only the first output is used. */
export const SECOND_LAYER = blockBytes(WIDTH);
export const THIRD_LAYER = SECOND_LAYER + 2 * SMALL_BLOCK_BYTES;
const STACK_BYTES = THIRD_LAYER + SMALL_BLOCK_BYTES;

export const TEACHER_BYTES = (FEATURES + 1) * ROW_BYTES + STACKS * STACK_BYTES;

export function rowAt(teacher: Address, feature: i32): Address {
  return addressAt(teacher, feature, ROW_BYTES);
}

export function stackAt(teacher: Address, stack: i32): Address {
  return addressAt(rowAt(teacher, FEATURES + 1), stack, STACK_BYTES);
}
