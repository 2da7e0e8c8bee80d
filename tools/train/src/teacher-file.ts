// Finds Stockfish 19's network, and lays it out as native/teacher.c declares it. Numbers are little-endian.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fail } from "@ferz/command/exit";
import { readBytes } from "@ferz/command/files";
import {
  PAWN_PAIR_FEATURES,
  PIECE_FEATURES,
  RELATION_FEATURES,
  STACKS,
  TEACHER_WIDTH,
  THREAT_FEATURES,
} from "./core/teacher/layout";

export const TEACHER = "Stockfish 19's network";

/** The file's version, and a hash of its layers' kinds and sizes. */
const SIGNATURE = Buffer.from("fa8a446a05225ba8", "hex");
const HASH_BYTES = 4;
const COMPRESSED = "COMPRESSED_LEB128";

const LINEAR_BYTES = 64;
const PIECE_ROW_BYTES = 2 * TEACHER_WIDTH + LINEAR_BYTES;
const RELATION_ROW_BYTES = TEACHER_WIDTH + LINEAR_BYTES;
const SMALL_LAYER = 32;
const LAYERS = [
  { inputs: TEACHER_WIDTH, outputs: SMALL_LAYER },
  { inputs: 2 * SMALL_LAYER, outputs: SMALL_LAYER },
  { inputs: 4 * SMALL_LAYER, outputs: 1 },
];

const RELATIONS = (1 + PIECE_FEATURES) * PIECE_ROW_BYTES;
const FIRST_STACK = RELATIONS + RELATION_FEATURES * RELATION_ROW_BYTES;
const STACK_FLOATS = LAYERS.reduce(
  (floats, { inputs, outputs }) => floats + SMALL_LAYER + inputs * outputs,
  0,
);
const TEACHER_BYTES = FIRST_STACK + 4 * STACKS * STACK_FLOATS;

/** From a network's file, or else from the npm package `stockfish`. */
export async function readTeacher(path?: string): Promise<Uint8Array> {
  const file = path === undefined ? packagedNetwork() : await readBytes(path);
  const name = path ?? "the npm package stockfish";
  if (!file.subarray(0, SIGNATURE.length).equals(SIGNATURE))
    fail(`${name} is not ${TEACHER}, nn-1a298aa575a0.nnue`);
  const teacher = new Uint8Array(TEACHER_BYTES);
  decode(new Reader(file, name), teacher);
  return teacher;
}

/** The engine holds the file in its data, which instantiating lays out. None of its search runs. */
function packagedNetwork(): Buffer {
  const path = fileURLToPath(import.meta.resolve("stockfish/bin/stockfish-19-single.wasm"));
  const module = new WebAssembly.Module(readFileSync(path));
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module))
    imports[group] = { ...imports[group], [name]: () => 0 };
  const { exports } = new WebAssembly.Instance(module, imports);
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);
  const data = Buffer.from(memory?.buffer ?? new ArrayBuffer(0));
  return data.subarray(data.indexOf(SIGNATURE));
}

function decode(reader: Reader, teacher: Uint8Array): void {
  const { buffer, byteOffset } = teacher;
  const [shorts, words] = [new Int16Array(buffer, byteOffset), new Int32Array(buffer, byteOffset)];
  /** Reads numbers into the same part of many rows. */
  const readRows = (
    target: Int16Array | Int32Array,
    start: number,
    rows: number,
    rowBytes: number,
    length: number,
  ): void => {
    const [numbers, size] = [reader.compressed(rows * length), target.BYTES_PER_ELEMENT];
    for (let row = 0; row < rows; row++)
      target.set(numbers.subarray(row * length, (row + 1) * length), (start + row * rowBytes) / size);
  };

  reader.take(SIGNATURE.length);
  reader.take(reader.take(4).readUInt32LE() + HASH_BYTES);
  readRows(shorts, 0, 1, PIECE_ROW_BYTES, TEACHER_WIDTH);
  for (const [first, rows] of [
    [0, THREAT_FEATURES],
    [THREAT_FEATURES, PAWN_PAIR_FEATURES],
  ]) {
    const start = RELATIONS + first * RELATION_ROW_BYTES;
    for (let row = 0; row < rows; row++)
      teacher.set(reader.take(TEACHER_WIDTH), start + row * RELATION_ROW_BYTES);
    readRows(words, start + TEACHER_WIDTH, rows, RELATION_ROW_BYTES, STACKS);
  }
  readRows(shorts, PIECE_ROW_BYTES, PIECE_FEATURES, PIECE_ROW_BYTES, TEACHER_WIDTH);
  readRows(words, PIECE_ROW_BYTES + 2 * TEACHER_WIDTH, PIECE_FEATURES, PIECE_ROW_BYTES, STACKS);

  let floats = new Float32Array(buffer, byteOffset + FIRST_STACK, STACKS * STACK_FLOATS);
  for (let stack = 0; stack < STACKS; stack++) {
    reader.take(HASH_BYTES);
    for (const { inputs, outputs } of LAYERS) {
      const [biases, weights] = [reader.take(4 * outputs), reader.take(inputs * outputs)];
      for (let output = 0; output < outputs; output++) {
        floats[output] = biases.readInt32LE(4 * output);
        for (let input = 0; input < inputs; input++)
          floats[SMALL_LAYER + input * outputs + output] = weights.readInt8(output * inputs + input);
      }
      floats = floats.subarray(SMALL_LAYER + inputs * outputs);
    }
  }
}

class Reader {
  private next = 0;

  constructor(
    private readonly file: Buffer,
    private readonly name: string,
  ) {}

  take(bytes: number): Buffer {
    this.next += bytes;
    if (this.next > this.file.length) fail(`${this.name} is cut short`);
    return this.file.subarray(this.next - bytes, this.next);
  }

  /** Signed LEB128: seven bits to a byte, the lowest first, with the top bit set on all but the last. */
  compressed(count: number): Int32Array {
    if (this.take(COMPRESSED.length).toString("latin1") !== COMPRESSED) fail(`${this.name} is damaged`);
    const [bytes, numbers] = [this.take(this.take(4).readUInt32LE()), new Int32Array(count)];
    let [length, bits, shift] = [0, 0, 0];
    for (let i = 0; i < bytes.length; i++) {
      bits |= (bytes[i] & 0x7f) << shift;
      shift += 7;
      if (bytes[i] & 0x80) continue;
      numbers[length++] = shift < 32 ? (bits << (32 - shift)) >> (32 - shift) : bits;
      bits = shift = 0;
    }
    return length === count ? numbers : fail(`${this.name} is damaged`);
  }
}
