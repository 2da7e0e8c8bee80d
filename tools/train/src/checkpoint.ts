// A training run: its settings, how far it has come, and the trainer's state.
import { type Shape, shapeFault } from "@ferz/eval";
import { err, ok, type Result } from "@ferz/types";
import { encodeHeader, type Format, readAt, readContainer, writeAtomically } from "./container";
import { KING_BUCKETS } from "./king-buckets";
import { convertOldState, oldParameterCount } from "./old-checkpoints";
import { parameterCount } from "./parameters";
import { type Loss, STATE_ARRAYS } from "./trainer";

export interface Settings extends Loss {
  readonly width: number;
  /** A key of `KING_BUCKETS`. */
  readonly kingBuckets: number;
  readonly epochs: number;
  readonly batch: number;
  /** The highest learning rate. */
  readonly rate: number;
  /** Each step shrinks the weights by this times the rate. */
  readonly decay: number;
  readonly seed: number;
}

export interface Run extends Settings {
  readonly labeller: string;
  /** In one epoch. */
  readonly positions: number;
  /** Batches learnt so far, and positions, over all epochs. */
  readonly step: number;
  readonly learnt: number;
}

export interface Checkpoint {
  readonly run: Run;
  readonly state: Float32Array;
}

export const DEFAULT_SEED = 1;

const CHECKPOINT: Format<Run> = {
  magic: "FERZCKPT",
  version: 3,
  name: "checkpoint",
  fields: {
    width: "number",
    kingBuckets: "number",
    epochs: "number",
    batch: "number",
    rate: "number",
    decay: "number",
    seed: "number",
    scale: "number",
    resultWeight: "number",
    labeller: "string",
    positions: "number",
    step: "number",
    learnt: "number",
  },
  upgrade: (run, version) =>
    version > 1
      ? run
      : {
          ...run,
          kingBuckets: 1,
          seed: DEFAULT_SEED,
          learnt: Math.round((run.step / Math.ceil(run.positions / run.batch)) * run.positions),
        },
};

export const shapeOf = ({ width, kingBuckets }: Pick<Settings, "width" | "kingBuckets">): Shape => ({
  width,
  kingBuckets: KING_BUCKETS[kingBuckets],
});

export function writeCheckpoint(path: string, { run, state }: Checkpoint): void {
  const payload = new Uint8Array(state.buffer, state.byteOffset, state.byteLength);
  writeAtomically(path, [encodeHeader(CHECKPOINT, run), payload]);
}

export function readCheckpoint(path: string): Result<Checkpoint, string> {
  const container = readContainer(path, CHECKPOINT);
  if (!container.ok) return container;
  const { version, header: run, offset, payloadBytes } = container.value;
  if (!(run.kingBuckets in KING_BUCKETS) || shapeFault(shapeOf(run)))
    return err(`${path} has a damaged header`);
  const [shape, isOld] = [shapeOf(run), version < CHECKPOINT.version];
  const expected = 4 * STATE_ARRAYS * (isOld ? oldParameterCount(version, shape) : parameterCount(shape));
  if (payloadBytes !== expected)
    return err(`${path} has ${payloadBytes} bytes of weights, expected ${expected}`);
  const state = new Float32Array(readAt(path, offset, new Uint8Array(payloadBytes)).buffer);
  return ok({ run, state: isOld ? convertOldState(state, version, shape) : state });
}
