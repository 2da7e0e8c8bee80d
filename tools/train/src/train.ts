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
import { RUN_LENGTH, SAMPLE_BYTES } from "./core/sample";
import type { Dataset } from "./dataset";
import { randomNetwork, reshape } from "./first-weights";
import type { Samples } from "./loader";
import { dequantise } from "./parameters";
import { labelsIn } from "./source";
import { startStage } from "./stage";
import { Trainer } from "./trainer";

export interface TrainOptions {
  readonly settings: Settings;
  readonly threads: number;
  /** Where a new run starts, in place of random weights. It may be narrower than the run's network. */
  readonly from?: Network;
  readonly onSave?: (checkpoint: Checkpoint) => void;
  /** Called once the epoch is saved. */
  readonly onEpoch: (report: EpochReport) => void;
}

export interface EpochReport {
  readonly epoch: number;
  readonly trainingLoss: number;
  readonly validationLoss: number;
  readonly positionsPerSecond: number;
}

const SAVE_EVERY_MS = 60_000;
/** Adam's first steps are too long, while its variances are still low. */
const WARM_UP_STEPS = 200;

/** Starts a run, or resumes the one in the checkpoint. With the same threads it ends on the same weights. */
export async function train(
  module: WebAssembly.Module,
  dataset: Dataset,
  path: string,
  options: TrainOptions,
): Promise<void> {
  const { run: opened, state } = openRun(dataset, path, options);
  const run = { ...opened };
  using trainer = new Trainer(module, shapeOf(run), dataset, run, options.threads);
  await trainer.load(state);

  let savedAt = performance.now();
  const save = (): void => {
    writeCheckpoint(path, { run, state: trainer.state });
    options.onSave?.({ run, state: trainer.state });
    savedAt = performance.now();
  };

  for (let epoch = Math.floor(run.learnt / run.positions) + 1; epoch <= run.epochs; epoch++) {
    using stage = startStage(run.learnt, run.epochs * run.positions, "positions");
    const started = performance.now();
    let [loss, seen, passed] = [0, 0, (epoch - 1) * run.positions];
    for (const window of dataset.windows(randomAt(run, passed))) {
      const labels = labelsIn(window);
      passed += labels;
      if (passed <= run.learnt) continue;

      const batches = batchesOf(trainer.loader.training(window, randomAt(run, passed)), run.batch);
      for (const [index, batch] of batches.entries()) {
        const learnt = passed - labels * (1 - index / batches.length);
        loss += await trainer.learn(batch, run.step, rateAt(run, learnt), run.decay);
        seen += batch.count;
        run.step++;
      }
      run.learnt = passed;
      await stage.update(passed, `loss ${(loss / seen).toFixed(6)}`);
      if (performance.now() - savedAt > SAVE_EVERY_MS) save();
    }
    stage[Symbol.dispose]();
    if (seen === 0) fail("too few games: generate more");
    const positionsPerSecond = (seen * 1000) / (performance.now() - started);
    save();
    options.onEpoch({
      epoch,
      trainingLoss: loss / seen,
      validationLoss: await trainer.validate(),
      positionsPerSecond,
    });
  }
}

/** Depends only on how far the run has come, so that a resumed run shuffles as an unbroken one does. */
const randomAt = ({ seed }: Run, learnt: number): Random =>
  new Random((BigInt(seed) << 44n) ^ BigInt(learnt));

/** Of about `size` samples each, in whole runs. */
function batchesOf({ start, count }: Samples, size: number): Samples[] {
  const each = RUN_LENGTH * Math.ceil(count / Math.ceil(count / size) / RUN_LENGTH);
  return Array.from({ length: Math.ceil(count / each) }, (_, index) => ({
    start: start + index * each * SAMPLE_BYTES,
    count: Math.min(each, count - index * each),
  }));
}

/** Rises briefly, then falls in a straight line to nothing. */
function rateAt(run: Run, learnt: number): number {
  return run.rate * Math.min(1, (run.step + 1) / WARM_UP_STEPS) * (1 - learnt / (run.epochs * run.positions));
}

function openRun(dataset: Dataset, path: string, { settings, from }: TrainOptions): Checkpoint {
  if (dataset.labels === 0) fail("too few games: generate more");
  const wanted = { ...settings, labeller: dataset.labeller, positions: dataset.labels };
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
