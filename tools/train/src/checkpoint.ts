// A training run: its settings, how far it has come, and the trainer's state.
import { type Shape, shapeFault } from "@ferz/eval";
import { FEATURE_COUNT, OUTPUT_BUCKETS } from "@ferz/eval/core";
import { err, ok, type Result } from "@ferz/types";
import { encodeHeader, type Format, readAt, readContainer, writeAtomically } from "./container";
import { BIAS_ROW, ROW_BYTES, TILE_WIDTH } from "./core/layout";
import { KING_BUCKETS } from "./king-buckets";
import { layoutOf, parameterCount } from "./parameters";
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
  version: 2,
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
  upgrade: (run) => ({
    ...run,
    kingBuckets: 1,
    seed: DEFAULT_SEED,
    learnt: Math.round((run.step / Math.ceil(run.positions / run.batch)) * run.positions),
  }),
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
  const expected =
    STATE_ARRAYS * (version === 1 ? version1Bytes(run.width) : 4 * parameterCount(shapeOf(run)));
  if (payloadBytes !== expected)
    return err(`${path} has ${payloadBytes} bytes of weights, expected ${expected}`);
  const payload = readAt(path, offset, new Uint8Array(payloadBytes));
  return ok({ run, state: new Float32Array((version === 1 ? fromVersion1(payload, run) : payload).buffer) });
}

/** In version 1, a tile had one row for each feature, and then those of the bias and the outputs. */
const LATER_ROWS = 1 + 2 * OUTPUT_BUCKETS;
const version1Bytes = (width: number): number =>
  ROW_BYTES * (1 + (width / TILE_WIDTH) * (FEATURE_COUNT + LATER_ROWS));

function fromVersion1(payload: Uint8Array, run: Run): Uint8Array {
  const layout = layoutOf(shapeOf(run));
  const state = new Uint8Array(STATE_ARRAYS * layout.bytes());
  let next = 0;
  const moveRows = (to: number, count: number): void => {
    state.set(payload.subarray(next, next + count * ROW_BYTES), to);
    next += count * ROW_BYTES;
  };
  for (let array = 0; array < state.length; array += layout.bytes()) {
    moveRows(array, 1);
    for (let tile = 0; tile < layout.tiles; tile++) {
      const start = array + layout.tileOffset(tile);
      for (let feature = 0; feature < FEATURE_COUNT; feature++)
        moveRows(start + layout.featureRow(0, feature), 1);
      moveRows(start + BIAS_ROW, LATER_ROWS);
    }
  }
  return state;
}
