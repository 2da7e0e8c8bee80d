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
import { RUN_LENGTH, SAMPLE_BYTES } from "./core/sample";
import { instantiate, type Kernels, pointer, scratchOf } from "./kernels";
import { compileNative } from "./native";
import { CENTIPAWNS_PER_OUTPUT, parameterCount, STATE_ARRAYS } from "./parameters";
import { layOut } from "./trainer-memory";

export interface Loss {
  /** The centipawns that one unit of the sigmoid spans. */
  readonly scale: number;
  /** The part of the target that comes from the game's result. */
  readonly resultWeight: number;
  /**
   * How much the gradient counts the error that a run's neighbours share. A search compares neighbours, and their
   * differences show what a move is worth with less noise.
   */
  readonly levelWeight: number;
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
}

export type TrainerThread = Kernels<"trainer"> & {
  totalLoss(samples: Address, count: number): number;
  /** Sets this thread's gradient, and returns the total loss. */
  findGradient(samples: Address, count: number): number;
  startBases(): void;
  /** Each does this thread's share of a phase in native/soap.c. Rounding must follow every change of the parameters. */
  gather(): void;
  observe(): void;
  steer(): void;
  descend(rate: number, decay: number): void;
  refresh(): void;
  roundRows(): void;
};

/** Few enough that a lesson stays in the cache, and enough to repay a native call. */
export const LESSON_SAMPLES = 16 * RUN_LENGTH;

export const compileStudent = (shape: Shape): string =>
  compileNative(["gradient.c", "soap.c"], {
    ...{ WIDTH: shape.width, KING_BUCKETS: kingBucketCount(shape), RUN_LENGTH },
    ...{ FEATURE_COUNT, TERM_COUNT, FIRST_WIDTH, SECOND_WIDTH, OUTPUT_BUCKETS },
    ...{ HIDDEN_ONE, PRODUCT_SHIFT, INPUT_ONE, HEAD_ONE, HEAD_CEILING, CENTIPAWNS_PER_OUTPUT },
  });

export function trainerThread(setup: TrainerSetup, thread: number): TrainerThread {
  const { memory, shape, threads } = setup;
  const kernels = instantiate<Kernels<"trainer">>(setup.module, memory, thread);
  for (const [square, bucket] of shape.kingBuckets.entries()) kernels.useKingBucket(square, bucket);

  const library = koffi.load(setup.library);
  const addGradient = library.func("float add_gradient(void *, void *, void *, void *, void *, int)");
  const [floats, places] = [parameterCount(shape), layOut(shape, threads)];
  const at = (address: Address): Uint8Array => pointer(memory, address);
  const [parameters, means, variances, bases] = [0, 1, 2, STATE_ARRAYS].map((array) =>
    at(places.state + 4 * array * floats),
  );
  const arrays = [places.gradients[0], places.halfTurned, places.turned, places.scratches[thread]].map(at);
  const addresses = [parameters, means, variances, bases, ...arrays].map((array) => koffi.address(array));
  /** An `Optimiser`. */
  const optimiser = BigUint64Array.of(...addresses, BigInt(thread), BigInt(threads));
  const phase = (name: string, ...types: string[]): ((...args: unknown[]) => void) =>
    library.func(name, "void", ["void *", ...types]).bind(undefined, optimiser);
  const rounded = at(places.rounded);
  const ownGradient = new Float32Array(memory.buffer, places.gradients[thread], floats);
  const lesson = pointer(memory, scratchOf(thread));
  const { scale, resultWeight, levelWeight, sparsity } = setup.loss;
  const loss = Float32Array.of(scale, resultWeight, levelWeight, sparsity);

  function study(samples: Address, count: number, gradient: Float32Array | null): number {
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
    findGradient: (samples, count) => study(samples, count, ownGradient.fill(0)),
    startBases: phase("start_bases"),
    gather: phase("gather"),
    observe: phase("observe"),
    steer: phase("steer"),
    descend: phase("descend", "float", "float"),
    refresh: phase("refresh"),
    roundRows: phase("round_rows", "void *").bind(undefined, rounded),
  };
}
