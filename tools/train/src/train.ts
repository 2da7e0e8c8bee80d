// Training on files.
import { fail } from "@ferz/command/exit";
import { shapeOf } from "./checkpoint";
import type { Dataset } from "./dataset";
import type { EpochReport } from "./reports";
import { openRun, randomAt, rateAt, saverOf, type TrainOptions } from "./run";
import { labelsIn } from "./source";
import { startStage } from "./stage";
import { batchesOf, Trainer } from "./trainer";

/** A resumed run ends on the same weights, if it has the same threads. `onEpoch` is called once the epoch is saved. */
export async function train(
  module: WebAssembly.Module,
  dataset: Dataset,
  path: string,
  options: TrainOptions & { readonly onEpoch: (report: EpochReport) => void },
): Promise<void> {
  if (dataset.labels === 0) fail("too few games: generate more");
  const { run, state } = openRun(path, { labeller: dataset.labeller, positions: dataset.labels }, options);
  using trainer = new Trainer(module, shapeOf(run), dataset, run, options);
  await trainer.load(state);
  const save = saverOf(path, run, trainer.student, options);

  for (let epoch = Math.floor(run.learnt / run.positions) + 1; epoch <= run.epochs; epoch++) {
    using stage = startStage(run.learnt, run.epochs * run.positions, "positions");
    const started = performance.now();
    let [total, seen, passed] = [0, 0, (epoch - 1) * run.positions];
    for (const window of dataset.windows(randomAt(run, passed))) {
      const labels = labelsIn(window);
      passed += labels;
      if (passed <= run.learnt) continue;

      const batches = batchesOf(trainer.loader.training(window, randomAt(run, passed)), run.batch);
      for (const [index, batch] of batches.entries()) {
        await trainer.learn(batch, rateAt(run, passed - labels * (1 - index / batches.length)), run.decay);
        run.step++;
      }
      run.learnt = passed;
      const { loss, samples } = trainer.student.takeLoss("training");
      if (samples > 0) [total, seen] = [total + loss * samples, seen + samples];
      await stage.update(passed, `loss ${(total / seen).toFixed(6)}`);
      save(false);
    }
    stage[Symbol.dispose]();
    if (seen === 0) fail("too few games: generate more");
    const positionsPerSecond = (seen * 1000) / (performance.now() - started);
    save(true);
    options.onEpoch({
      epoch,
      trainingLoss: total / seen,
      validationLoss: await trainer.validate(),
      positionsPerSecond,
    });
  }
}
