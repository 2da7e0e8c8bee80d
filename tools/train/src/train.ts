import { existsSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { fail, orFail } from "@ferz/command/exit";
import { startProgress } from "@ferz/command/progress";
import type { Network } from "@ferz/eval";
import {
  type Checkpoint,
  type Run,
  readCheckpoint,
  type Settings,
  stepsPerEpoch,
  writeCheckpoint,
} from "./checkpoint";
import { dequantise, randomNetwork, widen } from "./parameters";
import type { SampleFile } from "./sample-file";
import { Trainer } from "./trainer";

export interface TrainOptions {
  readonly settings: Settings;
  readonly threads: number;
  /** Where a new run starts, in place of random weights. It may be narrower than the run's network. */
  readonly from?: Network;
  /** Called once the epoch is saved. */
  readonly onEpoch: (report: EpochReport) => void;
}

export interface EpochReport {
  readonly epoch: number;
  readonly trainingLoss: number;
  readonly validationLoss: number;
  readonly positionsPerSecond: number;
}

const SAVE_EVERY_MS = 15_000;
/** Adam's first steps are too long, while its variances are still low. */
const WARM_UP_STEPS = 300;

/** Starts a run, or resumes the one in the checkpoint. With the same threads it ends on the same weights. */
export async function train(
  module: WebAssembly.Module,
  samples: SampleFile,
  path: string,
  { settings, threads, from, onEpoch }: TrainOptions,
): Promise<void> {
  const fresh: Run = {
    ...settings,
    labeller: samples.header.labeller,
    positions: samples.header.training,
    step: 0,
  };
  const { run, state } = existsSync(path)
    ? resume(path, fresh)
    : { run: fresh, state: dequantise(from ? widen(from, settings.width) : randomNetwork(settings.width)) };
  using trainer = await Trainer.start(module, run.width, run, threads);
  trainer.state.set(state);

  const perEpoch = stepsPerEpoch(run);
  let { step } = run;
  let savedAt = 0;
  const save = (): void => {
    writeCheckpoint(path, { run: { ...run, step }, state: trainer.state });
    savedAt = performance.now();
  };
  save();

  for (let epoch = Math.floor(step / perEpoch) + 1; epoch <= run.epochs; epoch++) {
    const progress = startProgress(perEpoch, `batches of epoch ${epoch}/${run.epochs}`);
    const started = performance.now();
    let [loss, seen] = [0, 0];
    while (step < epoch * perEpoch) {
      const first = (step % perEpoch) * run.batch;
      const count = Math.min(run.batch, run.positions - first);
      loss += count * (await trainer.learn(samples, first, count, rateAt(run, step++), run.decay));
      seen += count;
      progress.update(step - (epoch - 1) * perEpoch, `loss ${(loss / seen).toFixed(6)}`);
      if (performance.now() - savedAt > SAVE_EVERY_MS) save();
      // The progress bar draws from a timer.
      await setImmediate();
    }
    progress.stop();
    const positionsPerSecond = (seen * 1000) / (performance.now() - started);
    save();
    onEpoch({
      epoch,
      trainingLoss: loss / seen,
      validationLoss: await trainer.validate(samples),
      positionsPerSecond,
    });
  }
}

/** Rises briefly, then falls in a straight line to nothing. */
function rateAt(run: Run, step: number): number {
  return run.rate * Math.min(1, (step + 1) / WARM_UP_STEPS) * (1 - step / (run.epochs * stepsPerEpoch(run)));
}

function resume(path: string, wanted: Run): Checkpoint {
  const checkpoint = orFail(readCheckpoint(path));
  for (const field of Object.keys(wanted) as (keyof Run)[]) {
    const [was, now] = [checkpoint.run[field], wanted[field]];
    if (field !== "step" && was !== now)
      fail(`${path} is a run with ${field} ${was}, not ${now}: use another file`);
  }
  return checkpoint;
}
