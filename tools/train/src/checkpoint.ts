// A training run: its settings, how far it has come, and the trainer's state.
import { readFileSync } from "node:fs";
import { err, ok, type Result } from "@ferz/types";
import { encodeHeader, type Format, readContainer, writeAtomically } from "./container";
import { parameterCount } from "./parameters";
import { type Loss, STATE_ARRAYS } from "./trainer";

export interface Settings extends Loss {
  readonly width: number;
  readonly epochs: number;
  readonly batch: number;
  /** The highest learning rate. */
  readonly rate: number;
  /** Each step shrinks the weights by this times the rate. */
  readonly decay: number;
}

export interface Run extends Settings {
  readonly labeller: string;
  readonly positions: number;
  /** Batches learnt so far. */
  readonly step: number;
}

export interface Checkpoint {
  readonly run: Run;
  readonly state: Float32Array;
}

const CHECKPOINT: Format<Run> = {
  magic: "FERZCKPT",
  version: 1,
  name: "checkpoint",
  fields: {
    width: "number",
    epochs: "number",
    batch: "number",
    rate: "number",
    decay: "number",
    scale: "number",
    resultWeight: "number",
    labeller: "string",
    positions: "number",
    step: "number",
  },
};

export const stepsPerEpoch = ({ positions, batch }: Run): number => Math.ceil(positions / batch);

export function writeCheckpoint(path: string, { run, state }: Checkpoint): void {
  const payload = new Uint8Array(state.buffer, state.byteOffset, state.byteLength);
  writeAtomically(path, [encodeHeader(CHECKPOINT, run), payload]);
}

export function readCheckpoint(path: string): Result<Checkpoint, string> {
  const container = readContainer(path, CHECKPOINT);
  if (!container.ok) return container;
  const { header, offset, payloadBytes } = container.value;
  const expected = STATE_ARRAYS * parameterCount(header.width) * 4;
  if (payloadBytes !== expected)
    return err(`${path} has ${payloadBytes} bytes of weights, expected ${expected}`);
  return ok({
    run: header,
    state: new Float32Array(new Uint8Array(readFileSync(path).subarray(offset)).buffer),
  });
}
