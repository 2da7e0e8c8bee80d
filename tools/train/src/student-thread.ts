// What one thread does to train: core code turns samples into lessons, and native code does the arithmetic.
import type { Shape } from "@ferz/eval";
import type { Address } from "@ferz/types";
import { LESSON_BYTES } from "./core/lesson";
import { GAMES } from "./core/recipe";
import { RUN_BYTES, RUN_LENGTH } from "./core/sample";
import { scratchOf, type Workplace } from "./kernels";
import { Library, type Pointer } from "./library";
import { parameterCount } from "./parameters";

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

/** Which of the pool's lessons to take: from among `span` slots, which start at `first` and may wrap around. */
export interface Draw {
  readonly first: number;
  readonly span: number;
  /** The first lesson's place among those, and the steps to the next. These wrap around the span. */
  readonly offset: number;
  readonly stride: number;
  readonly count: number;
}

export interface StudentSetup {
  readonly library: string;
  readonly shape: Shape;
  readonly loss: Loss;
  /** The threads that share a step. A GPU needs only one. */
  readonly learners: number;
  /** The parameters, and Adam's means and variances. */
  readonly state: Pointer;
  /** One for each learner. */
  readonly gradients: Pointer;
  readonly rounded: Pointer;
  /** It has a slot for each of `capacity` lessons. */
  readonly pool: Pointer;
  readonly capacity: number;
  /** By thread: `SCORE_BYTES`. */
  readonly scores: readonly Pointer[];
  /** Of what was learnt, and of what was only scored: `TALLY_BYTES` for each thread. */
  readonly tallies: Readonly<Record<"training" | "validation", Pointer>>;
}

export interface StudentThread {
  /** Puts the samples' runs in the pool. */
  store(slot: number, samples: Address, count: number): void;
  /** Returns where the scores of up to `GAMES` lessons are, until this thread's next call. */
  score(slot: number, count: number): Address;
  addGradient(draw: Draw): void;
  descend(rate: number, decay: number): void;
  /** It must follow every change of the parameters. */
  roundRows(): void;
}

export const SCORE_BYTES = 4 * GAMES * RUN_LENGTH;
/** A loss and a count, as doubles. */
export const TALLY_BYTES = 16;

export function studentThread({ kernels, memory, thread }: Workplace, setup: StudentSetup): StudentThread {
  const { shape, learners, state, gradients, rounded, pool, capacity, tallies } = setup;
  for (const [square, bucket] of shape.kingBuckets.entries()) kernels.useKingBucket(square, bucket);

  const library = new Library(setup.library);
  const native = {
    study: library.func(`void study(size_t parameters, size_t rounded, size_t lessons, size_t gradient,
      size_t scores, size_t tally, void *draw, void *loss, int count)`),
    descend: library.func("void descend(size_t, size_t, int, int, float, float)"),
    roundRows: library.func("void round_rows(size_t, size_t, int, int)"),
  };
  const scratch = new Uint8Array(memory.buffer, scratchOf(thread));
  const { scale, resultWeight, levelWeight, sparsity } = setup.loss;
  const loss = Float32Array.of(scale, resultWeight, levelWeight, sparsity);

  function study({ first, span, offset, stride, count }: Draw, gradient: Pointer, scores: Pointer): void {
    const draw = BigInt64Array.from([capacity, first, span, offset, stride], BigInt);
    const tally = (gradient ? tallies.training : tallies.validation) + thread * TALLY_BYTES;
    native.study(state, rounded, pool, gradient, scores, tally, draw, loss, count);
  }

  return {
    store(slot, samples, count) {
      for (let run = 0; run * RUN_LENGTH < count; run += GAMES) {
        const size = Math.min(GAMES * RUN_LENGTH, count - run * RUN_LENGTH);
        kernels.writeLessons(scratch.byteOffset, samples + run * RUN_BYTES, size);
        library.upload(
          pool + (slot + run) * LESSON_BYTES,
          scratch,
          Math.ceil(size / RUN_LENGTH) * LESSON_BYTES,
        );
      }
    },
    score(slot, count) {
      for (let offset = 0; offset < count; offset += GAMES) {
        const draw = { first: slot, span: count, offset, stride: 1, count: Math.min(GAMES, count - offset) };
        study(draw, 0, setup.scores[thread]);
      }
      library.download(scratch, setup.scores[thread], SCORE_BYTES);
      return scratch.byteOffset;
    },
    addGradient: (draw) => study(draw, gradients + 4 * thread * parameterCount(shape), 0),
    descend: (rate, decay) => native.descend(state, gradients, thread, learners, rate, decay),
    roundRows: () => native.roundRows(state, rounded, thread, learners),
  };
}
