// A training run: its settings, how far it has come, and the trainer's state.
import { existsSync } from "node:fs";
import { orFail } from "@ferz/command/exit";
import { type Shape, shapeFault } from "@ferz/eval";
import { err, ok, type Result } from "@ferz/types";
import * as v from "valibot";
import writeFileAtomic from "write-file-atomic";
import { COUNT, encodeHeader, type Format, readAt, readContainer } from "./container";
import { KING_BUCKETS } from "./king-buckets";
import { OLD_LAYOUTS } from "./old-checkpoints";
import { parameterCount, STATE_ARRAYS, stateFloats } from "./parameters";

const SETTINGS = v.object({
  width: COUNT,
  /** A key of `KING_BUCKETS`. */
  kingBuckets: COUNT,
  epochs: COUNT,
  batch: COUNT,
  /** The highest learning rate. */
  rate: v.number(),
  /** Each step shrinks the weights by this times the rate. */
  decay: v.number(),
  seed: COUNT,
  scale: v.number(),
  resultWeight: v.number(),
  levelWeight: v.number(),
  sparsity: v.number(),
});
export type Settings = v.InferOutput<typeof SETTINGS>;

const RUN = v.object({
  ...SETTINGS.entries,
  labeller: v.string(),
  /** In one epoch. */
  positions: COUNT,
  /** Batches learnt so far, and positions, over all epochs. */
  step: COUNT,
  learnt: COUNT,
});
export type Run = v.InferOutput<typeof RUN>;

export interface Checkpoint {
  readonly run: Run;
  readonly state: Float32Array;
}

export const DEFAULT_SEED = 1;
export const DEFAULTS: Omit<Settings, "seed"> = {
  width: 256,
  kingBuckets: 1,
  epochs: 3,
  batch: 65536,
  rate: 0.002,
  decay: 0.05,
  scale: 130,
  resultWeight: 0,
  levelWeight: 0.25,
  sparsity: 1e-6,
};

/** Before version 4 these were not settings. */
const OLD_LOSS = { levelWeight: 1, sparsity: 1e-5 };

const CHECKPOINT: Format<Run> = {
  magic: "FERZCKPT",
  name: "checkpoint",
  version: 4,
  headers: {
    1: v.pipe(
      v.omit(RUN, ["kingBuckets", "seed", "levelWeight", "sparsity", "learnt"]),
      v.transform((run) => ({
        ...run,
        kingBuckets: 1,
        seed: DEFAULT_SEED,
        ...OLD_LOSS,
        learnt: Math.round((run.step / Math.ceil(run.positions / run.batch)) * run.positions),
      })),
    ),
    3: v.pipe(
      v.omit(RUN, ["levelWeight", "sparsity"]),
      v.transform((run) => ({ ...run, ...OLD_LOSS })),
    ),
    4: RUN,
  },
};

export const shapeOf = ({ width, kingBuckets }: Pick<Settings, "width" | "kingBuckets">): Shape => ({
  width,
  kingBuckets: KING_BUCKETS[kingBuckets],
});

export function writeCheckpoint(path: string, { run, state }: Checkpoint): void {
  const payload = new Uint8Array(state.buffer, state.byteOffset, state.byteLength);
  writeFileAtomic.sync(path, Buffer.concat([encodeHeader(CHECKPOINT, run), payload]));
}

/** The run that a checkpoint holds, if the file exists. Only its header is read. */
export const runIn = (path: string): Run | undefined =>
  existsSync(path) ? orFail(readContainer(path, CHECKPOINT)).header : undefined;

export function readCheckpoint(path: string): Result<Checkpoint, string> {
  const container = readContainer(path, CHECKPOINT);
  if (!container.ok) return container;
  const { version, header: run, offset, payloadBytes } = container.value;
  if (!(run.kingBuckets in KING_BUCKETS) || shapeFault(shapeOf(run)))
    return err(`${path} has a damaged header`);
  const [old, floats] = [OLD_LAYOUTS[version]?.(shapeOf(run)), parameterCount(shapeOf(run))];
  const expected = 4 * (old ? STATE_ARRAYS * old.floats : stateFloats(shapeOf(run)));
  if (payloadBytes !== expected)
    return err(`${path} has ${payloadBytes} bytes of weights, expected ${expected}`);
  const stored = new Float32Array(readAt(path, offset, new Uint8Array(payloadBytes)).buffer);
  if (!old) return ok({ run, state: stored });

  const state = new Float32Array(STATE_ARRAYS * floats);
  for (let array = 0; array < STATE_ARRAYS; array++)
    old.convert(stored.subarray(array * old.floats), state.subarray(array * floats), array === 0);
  return ok({ run, state });
}
