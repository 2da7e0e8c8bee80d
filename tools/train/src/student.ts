// A network in floats, with its optimiser and a pool of lessons, where native code can reach them.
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
  TERM_ONE,
} from "@ferz/eval/core";
import { LINK_CHANGES } from "./core/chain";
import { LESSON_BYTES } from "./core/lesson";
import { RUN_LENGTH } from "./core/sample";
import { Library } from "./library";
import { compileNative, type Device } from "./native";
import { CENTIPAWNS_PER_OUTPUT, parameterCount, stateFloats } from "./parameters";
import {
  type Draw,
  type Loss,
  SCORE_BYTES,
  type StudentSetup,
  type StudentThread,
  TALLY_BYTES,
} from "./student-thread";
import { shareOf, type Team } from "./team";

export interface Machine {
  readonly device: Device;
  readonly threads: number;
}

const compileStudent = (shape: Shape, device: Device): string =>
  compileNative(
    ["gradient.c", "adam.c", "memory.c"],
    {
      ...{ BLOCK_THREADS: shape.width, WIDTH: shape.width, KING_BUCKETS: kingBucketCount(shape) },
      ...{ RUN_LENGTH, LINK_CHANGES, LESSON_BYTES },
      ...{ FEATURE_COUNT, TERM_COUNT, FIRST_WIDTH, SECOND_WIDTH, OUTPUT_BUCKETS },
      ...{ HIDDEN_ONE, PRODUCT_SHIFT, INPUT_ONE, TERM_ONE, HEAD_ONE, HEAD_CEILING, CENTIPAWNS_PER_OUTPUT },
    },
    device,
  );

export class Student implements Disposable {
  readonly setup: StudentSetup;
  private readonly library: Library;

  /** The pool has room for `capacity` lessons. */
  constructor(shape: Shape, loss: Loss, { device, threads }: Machine, capacity: number) {
    const library = new Library(compileStudent(shape, device));
    const [floats, learners] = [parameterCount(shape), device === "gpu" ? 1 : threads];
    this.library = library;
    this.setup = {
      ...{ library: library.path, loss, learners, capacity },
      shape: { width: shape.width, kingBuckets: shape.kingBuckets },
      state: library.allocate(4 * stateFloats(shape)),
      gradients: library.allocate(4 * learners * floats),
      rounded: library.allocate(2 * floats),
      pool: library.allocate(capacity * LESSON_BYTES),
      scores: Array.from({ length: threads }, () => library.allocate(SCORE_BYTES)),
      tallies: {
        training: library.allocate(threads * TALLY_BYTES),
        validation: library.allocate(threads * TALLY_BYTES),
      },
    };
  }

  /** Takes a whole state, or only its first arrays. */
  async load(team: Learners, state: Float32Array): Promise<void> {
    this.library.upload(this.setup.state, state, state.byteLength);
    await team.run("roundRows", () => [], this.setup.learners);
    this.finish();
  }

  /** A copy of all that a checkpoint must hold, starting with the parameters. */
  state(): Float32Array {
    const state = new Float32Array(stateFloats(this.setup.shape));
    this.finish();
    this.library.download(state, this.setup.state, state.byteLength);
    return state;
  }

  /** Takes one step. A GPU is still at it on return, and the drawn slots must stay as they are until `finish`. */
  async learn(team: Learners, draw: Draw, rate: number, decay: number): Promise<void> {
    const { learners } = this.setup;
    const partOf = (thread: number): [Draw] => {
      const [skipped, count] = shareOf(thread, learners, draw.count);
      return [{ ...draw, offset: draw.offset + skipped * draw.stride, count }];
    };
    await team.run("addGradient", partOf, learners);
    await team.run("descend", () => [rate, decay], learners);
    await team.run("roundRows", () => [], learners);
  }

  finish(): void {
    this.library.finish();
  }

  /** The mean loss since the last call, and over how many samples. */
  takeLoss(kind: keyof StudentSetup["tallies"]): { loss: number; samples: number } {
    const [pointer, tallies] = [this.setup.tallies[kind], new Float64Array(2 * this.setup.scores.length)];
    this.finish();
    this.library.download(tallies, pointer, tallies.byteLength);
    const [total, samples] = [0, 1].map((field) =>
      tallies.reduce((sum, x, i) => sum + (i % 2 === field ? x : 0), 0),
    );
    this.library.upload(pointer, tallies.fill(0), tallies.byteLength);
    return { loss: total / samples, samples };
  }

  [Symbol.dispose](): void {
    this.library[Symbol.dispose]();
  }
}

type Learners = Pick<Team<StudentThread>, "run">;
