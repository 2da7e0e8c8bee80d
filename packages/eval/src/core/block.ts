// A block is sixteen outputs of a layer, laid out for vectors: a line of their 32-bit biases, and then for each two
// inputs a line of 16-bit weights, in which each output has its two side by side.

export const BLOCK_OUTPUTS = 16;
export const BLOCK_LINE = 4 * BLOCK_OUTPUTS;

export function blockBytes(inputs: i32): i32 {
  return BLOCK_LINE * (1 + (inputs >> 1));
}

/** In bytes from the start of a layer's blocks. */
export function biasOffset(inputs: i32, output: i32): i32 {
  return (output >> 4) * blockBytes(inputs) + 4 * (output & 15);
}

export function weightOffset(inputs: i32, output: i32, input: i32): i32 {
  return biasOffset(inputs, output) + BLOCK_LINE * (1 + (input >> 1)) + 2 * (input & 1);
}
