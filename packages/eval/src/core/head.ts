// The small layers that turn the terms and the products into an evaluation. In memory a head is a block for its first
// layer, two for its second, and then the output's 16-bit weights and 32-bit bias.
import { type Address, type I16Array, i16Array, i32Array } from "@ferz/types/core";
import { BLOCK_LINE, BLOCK_OUTPUTS, blockBytes } from "./block";
import { inputCount, OUTPUT_INPUTS, SECOND_INPUTS, SECOND_WIDTH } from "./features";
import { activateFirst, activateSecond, applyDenseBlock, applyOutput, applySparseBlock } from "./layers";

const OUTPUT_BYTES = 3 * BLOCK_LINE;

const sums = i32Array(SECOND_WIDTH);
const neurons = i16Array(OUTPUT_INPUTS);

/** In bytes from the start of a head. */
export function secondLayerOffset(width: i32): i32 {
  return blockBytes(inputCount(width));
}

export function outputOffset(width: i32): i32 {
  return secondLayerOffset(width) + 2 * blockBytes(SECOND_INPUTS);
}

export function headBytes(width: i32): i32 {
  return outputOffset(width) + OUTPUT_BYTES;
}

/** An output of 1.0 is `HEAD_ONE` squared. */
export function propagate(head: Address, inputs: I16Array, width: i32): i32 {
  applySparseBlock(sums, 0, inputs, inputCount(width), head);
  activateFirst(neurons, sums);
  const second = head + secondLayerOffset(width);
  applyDenseBlock(sums, 0, neurons, SECOND_INPUTS, second);
  applyDenseBlock(sums, BLOCK_OUTPUTS, neurons, SECOND_INPUTS, second + blockBytes(SECOND_INPUTS));
  activateSecond(neurons, sums);
  return applyOutput(neurons, head + outputOffset(width));
}
