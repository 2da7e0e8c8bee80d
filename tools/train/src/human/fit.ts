// Fits the model's weights to people's choices, by their cross-entropy.
import { HIDDEN, SECOND, sizesFor, sum, type Weights } from "@ferz/human";
import { Random } from "@ferz/types";
import koffi from "koffi";
import { compileNative } from "../native";
import type { ChoiceFile } from "./choice-file";
import type { ChoiceFiles } from "./collect";

/** Means over choices. */
export interface Tally {
  readonly loss: number;
  /** How often the model's favourite was played. */
  readonly favourite: number;
  /** The chance that it gave the played move. */
  readonly chance: number;
}

export interface FitOptions {
  readonly epochs: number;
  readonly rate: number;
  readonly decay: number;
  readonly seed: number;
  readonly onEpoch: (epoch: number, training: Tally, heldOut: Tally) => void;
}

const BATCH = 1024;
const WARM_UP_STEPS = 300;
/** The first weights are drawn evenly from within these. */
const FIRST_SPREAD: Record<keyof Weights, number> = { rows: 0.06, gates: 0, second: 0.2, output: 0.3 };

export function fit({ training, heldOut }: ChoiceFiles, rowCount: number, options: FitOptions): Weights {
  const library = koffi.load(compileNative(["human.c"], { ROWS: rowCount, HIDDEN, SECOND }));
  const learn = library.func("void learn_choices(void *, void *, void *, void *, int)");
  const descend = library.func("void descend_choices(void *, void *, void *, void *, float, float)");
  const random = new Random(BigInt(options.seed));
  const sizes = sizesFor(rowCount);
  const [all, gradient, means, variances] = [0, 1, 2, 3].map(
    () => new Float32Array(sum(Object.values(sizes))),
  );
  const weights = firstWeights(all, sizes, random);

  let buffer: Uint8Array = new Uint8Array(0);
  function pass(file: ChoiceFile, afterBatch?: () => void): Tally {
    const order = shuffled(file.length, random);
    const tally = new Float64Array(3);
    for (let start = 0; start < order.length; start += BATCH) {
      const batch = order.subarray(start, start + BATCH);
      buffer = file.read(batch, buffer);
      learn(tally, afterBatch ? gradient : null, all, buffer, batch.length);
      afterBatch?.();
    }
    const [loss, favourite, chance] = tally.map((total) => total / order.length);
    return { loss, favourite, chance };
  }

  const steps = options.epochs * Math.ceil(training.length / BATCH);
  let step = 0;
  const takeStep = (): void => {
    const rate = options.rate * (1 - step++ / steps) * Math.min(1, step / Math.min(WARM_UP_STEPS, steps / 4));
    descend(all, gradient, means, variances, rate, options.decay);
  };
  for (let epoch = 1; epoch <= options.epochs; epoch++)
    options.onEpoch(epoch, pass(training, takeStep), pass(heldOut));
  return weights;
}

/** As views of `all`. */
function firstWeights(all: Float32Array, sizes: Record<keyof Weights, number>, random: Random): Weights {
  let at = 0;
  const [rows, gates, second, output] = (Object.keys(sizes) as (keyof Weights)[]).map((part) => {
    const view = all.subarray(at, at + sizes[part]);
    for (let i = 0; i < view.length; i++) view[i] = FIRST_SPREAD[part] * (random.below(2001) / 1000 - 1);
    at += view.length;
    return view;
  });
  return { rows, gates, second, output };
}

function shuffled(length: number, random: Random): Uint32Array {
  const order = new Uint32Array(length);
  for (let i = 0; i < length; i++) {
    const other = random.below(i + 1);
    [order[i], order[other]] = [order[other], i];
  }
  return order;
}
