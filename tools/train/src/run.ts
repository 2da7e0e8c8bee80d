// What the two ways to train share: where a run starts, its rate, and its saves.
import { existsSync } from "node:fs";
import { fail, orFail } from "@ferz/command/exit";
import type { Network } from "@ferz/eval";
import { Random } from "@ferz/types";
import {
  type Checkpoint,
  type Run,
  readCheckpoint,
  type Settings,
  shapeOf,
  writeCheckpoint,
} from "./checkpoint";
import { randomNetwork, reshape } from "./first-weights";
import { dequantise } from "./parameters";
import type { Machine, Student } from "./student";

export interface TrainOptions extends Machine {
  readonly settings: Settings;
  /** Where a new run starts, in place of random weights. It may be narrower than the run's network. */
  readonly from?: Network;
  readonly onSave?: (checkpoint: Checkpoint) => void;
}

const SAVE_EVERY_MS = 60_000;
/** Adam's first steps are too long, while its variances are still low. */
const WARM_UP_STEPS = 200;

/** Starts a run, or resumes the one in the checkpoint. */
export function openRun(
  path: string,
  data: Pick<Run, "labeller" | "positions">,
  { settings, from }: TrainOptions,
): Checkpoint {
  const wanted = { ...settings, ...data };
  if (!existsSync(path)) {
    const shape = shapeOf(settings);
    const network = from ? reshape(from, shape, settings.seed) : randomNetwork(shape, settings.seed);
    return { run: { ...wanted, step: 0, learnt: 0 }, state: dequantise(network) };
  }
  const checkpoint = orFail(readCheckpoint(path));
  for (const field of Object.keys(wanted) as (keyof typeof wanted)[]) {
    const [was, now] = [checkpoint.run[field], wanted[field]];
    if (was !== now) fail(`${path} is a run with ${field} ${was}, not ${now}: use another file`);
  }
  return checkpoint;
}

/** The function saves the run as it then stands: if it must, or if the last save is a minute old. */
export function saverOf(
  path: string,
  run: Run,
  student: Student,
  { onSave }: TrainOptions,
): (must: boolean) => void {
  let savedAt = performance.now();
  return (must) => {
    if (!must && performance.now() - savedAt < SAVE_EVERY_MS) return;
    const checkpoint = { run, state: student.state() };
    writeCheckpoint(path, checkpoint);
    onSave?.(checkpoint);
    savedAt = performance.now();
  };
}

/** Depends only on how far the run has come, so that a resumed run shuffles as an unbroken one does. */
export const randomAt = ({ seed }: Run, learnt: number): Random =>
  new Random((BigInt(seed) << 44n) ^ BigInt(learnt));

/** Rises briefly, then falls in a straight line to nothing. */
export function rateAt(run: Run, learnt: number): number {
  return run.rate * Math.min(1, (run.step + 1) / WARM_UP_STEPS) * (1 - learnt / (run.epochs * run.positions));
}
