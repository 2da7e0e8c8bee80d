// What one thread does to train: core code turns samples into inputs, and native code does the arithmetic.
import { kingBucketCount, type Shape } from "@ferz/eval";
import {
  FEATURE_COUNT,
  FIRST_WIDTH,
  HEAD_CEILING,
  HEAD_ONE,
  HIDDEN_ONE,
  INPUT_ONE,
  OUTPUT_BUCKETS,
  PRODUCT_SHIFT,
  SECOND_WIDTH,
  TERM_COUNT,
} from "@ferz/eval/core";
import type { Address } from "@ferz/types";
import koffi from "koffi";
import { SPARE_SLOT } from "./core/chain";
import { RUN_LENGTH, SAMPLE_BYTES } from "./core/sample";
import { instantiate, type Kernels, pointer, scratchOf } from "./kernels";
import { compileNative } from "./native";
import { CENTIPAWNS_PER_OUTPUT, parameterCount, STATE_ARRAYS } from "./parameters";

export interface Loss {
  /** The centipawns that one unit of the sigmoid spans. */
  readonly scale: number;
  /** The part of the target that comes from the game's result. */
  readonly resultWeight: number;
  /** The cost of the products, which turns most of them to zero. It moves the gradient, and is not in the loss. */
  readonly sparsity: number;
}

export interface TrainerSetup {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  /** From `compileStudent`. */
  readonly library: string;
  readonly shape: Shape;
  readonly loss: Loss;
  readonly threads: number;
  /** The parameters, Adam's moments, and a gradient for each thread. */
  readonly state: Address;
  readonly rounded: Address;
}

export type TrainerThread = Kernels<"trainer"> & {
  totalLoss(samples: Address, count: number): number;
  /** Adds to this thread's gradient, and returns the total loss. */
  addGradient(samples: Address, count: number): number;
  /** Each does this thread's share. Rounding must follow every change of the parameters. */
  descend(rate: number, decay: number): void;
  roundRows(): void;
};

/** Few enough that a lesson stays in the cache, and enough to repay a native call. */
export const LESSON_SAMPLES = 16 * RUN_LENGTH;

export const compileStudent = (shape: Shape): string =>
  compileNative(["gradient.c", "adam.c"], {
    ...{ WIDTH: shape.width, KING_BUCKETS: kingBucketCount(shape), RUN_LENGTH, SPARE_SLOT },
    ...{ FEATURE_COUNT, TERM_COUNT, FIRST_WIDTH, SECOND_WIDTH, OUTPUT_BUCKETS },
    ...{ HIDDEN_ONE, PRODUCT_SHIFT, INPUT_ONE, HEAD_ONE, HEAD_CEILING, CENTIPAWNS_PER_OUTPUT },
  });

export function trainerThread(setup: TrainerSetup, thread: number): TrainerThread {
  const { memory, shape, threads } = setup;
  const kernels = instantiate<Kernels<"trainer">>(setup.module, memory, thread);
  for (const [square, bucket] of shape.kingBuckets.entries()) kernels.useKingBucket(square, bucket);

  const library = koffi.load(setup.library);
  const addGradient = library.func("float add_gradient(void *, void *, void *, void *, void *, int)");
  const descend = library.func("void descend(void *, float, float, int, int)");
  const roundRows = library.func("void round_rows(void *, void *, int, int)");
  const [parameters, rounded] = [pointer(memory, setup.state), pointer(memory, setup.rounded)];
  const ownGradient = pointer(memory, setup.state + 4 * (STATE_ARRAYS + thread) * parameterCount(shape));
  const lesson = pointer(memory, scratchOf(thread));
  const loss = Float32Array.of(setup.loss.scale, setup.loss.resultWeight, setup.loss.sparsity);

  function study(samples: Address, count: number, gradient: Uint8Array | null): number {
    let total = 0;
    for (let done = 0; done < count; done += LESSON_SAMPLES) {
      const size = Math.min(LESSON_SAMPLES, count - done);
      const runs = kernels.writeLesson(lesson.byteOffset, samples + done * SAMPLE_BYTES, size);
      total += addGradient(gradient, parameters, rounded, loss, lesson, runs);
    }
    return total;
  }

  return {
    ...kernels,
    totalLoss: (samples, count) => study(samples, count, null),
    addGradient: (samples, count) => study(samples, count, ownGradient),
    descend: (rate, decay) => descend(parameters, rate, decay, thread, threads),
    roundRows: () => roundRows(rounded, parameters, thread, threads),
  };
}
