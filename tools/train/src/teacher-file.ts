// Reads the network that Stockfish 15.1 writes with `export_net`, and lays it out for core/teacher.
// The format is described in docs/nnue.md of the nnue-pytorch project. Numbers are little-endian.
import { BLOCK_OUTPUTS, biasOffset, weightOffset } from "@ferz/eval/core";
import { err, ok, type Result } from "@ferz/types";
import {
  BIAS_FEATURE,
  FEATURES,
  LINEAR_TERMS,
  rowAt,
  SECOND_LAYER,
  SMALL_WIDTH,
  STACKS,
  stackAt,
  TEACHER_BYTES,
  THIRD_LAYER,
  WIDTH,
} from "./core/teacher/layout";

const VERSION = 0x7af32f20;
/** A hash of the layers' kinds and sizes. */
const ARCHITECTURE = 0x1c102ef2;
const HASH_BYTES = 4;

/** Where each layer lies in a stack. */
const LAYERS = [
  { inputs: WIDTH, outputs: BLOCK_OUTPUTS, offset: 0 },
  { inputs: SMALL_WIDTH, outputs: SMALL_WIDTH, offset: SECOND_LAYER },
  { inputs: SMALL_WIDTH, outputs: 1, offset: THIRD_LAYER },
] as const;

const STACK_BYTES = LAYERS.reduce((bytes, { inputs, outputs }) => bytes + outputs * (4 + inputs), HASH_BYTES);
const BODY_BYTES = HASH_BYTES + 2 * WIDTH + FEATURES * (2 * WIDTH + 4 * STACKS) + STACKS * STACK_BYTES;

export function decodeTeacher(file: Buffer): Result<Uint8Array, string> {
  if (file.length < 12 || file.readUInt32LE(0) !== VERSION) return err("it is not a Stockfish network");
  if (file.readUInt32LE(4) !== ARCHITECTURE)
    return err("it does not have the shape of Stockfish 15.1's network");
  let cursor = 12 + file.readUInt32LE(8);
  if (file.length !== cursor + BODY_BYTES)
    return err(`it has ${file.length} bytes, expected ${cursor + BODY_BYTES}`);
  const take = (bytes: number): Buffer => {
    cursor += bytes;
    return file.subarray(cursor - bytes, cursor);
  };

  const teacher = Buffer.alloc(TEACHER_BYTES);
  take(HASH_BYTES);
  teacher.set(take(2 * WIDTH), rowAt(0, BIAS_FEATURE));
  for (let feature = 0; feature < FEATURES; feature++) teacher.set(take(2 * WIDTH), rowAt(0, feature));
  for (let feature = 0; feature < FEATURES; feature++)
    teacher.set(take(4 * STACKS), rowAt(0, feature) + LINEAR_TERMS);
  for (let stack = 0; stack < STACKS; stack++) {
    take(HASH_BYTES);
    for (const { inputs, outputs, offset } of LAYERS) {
      writeBlocks(teacher.subarray(stackAt(0, stack) + offset), take(4 * outputs), take(inputs * outputs));
    }
  }
  return ok(teacher);
}

/** The file holds a layer's biases in 32 bits, and then each output's weights in 8. */
function writeBlocks(blocks: Buffer, biases: Buffer, weights: Buffer): void {
  const outputs = biases.length / 4;
  const inputs = weights.length / outputs;
  for (let output = 0; output < outputs; output++) {
    blocks.writeInt32LE(biases.readInt32LE(4 * output), biasOffset(inputs, output));
    for (let input = 0; input < inputs; input++)
      blocks.writeInt16LE(weights.readInt8(output * inputs + input), weightOffset(inputs, output, input));
  }
}
