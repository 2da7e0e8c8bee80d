// What one thread does to label: core code finds the teacher's inputs, and native code weighs them.
import { fail } from "@ferz/command/exit";
import type { Address } from "@ferz/types";
import { ILLEGAL_GAME } from "./core/replay";
import { SAMPLE_BYTES } from "./core/sample";
import { GAME_HEADER_BYTES } from "./core/step";
import { MAX_QUESTION_BYTES_PER_SAMPLE } from "./core/teacher/labels";
import { GAME_SAMPLE_BYTES, gameSamplesOf, SCRATCH_BYTES, scratchOf, type Workplace } from "./kernels";
import { Library, type Pointer } from "./library";

export interface TeacherSetup {
  readonly library: string;
  readonly weights: Pointer;
  /** By thread: `SCRATCH_BYTES`, for a question and its scores. */
  readonly scratches: readonly Pointer[];
}

export interface TeacherThread {
  /** The teacher follows each line of samples from one to the next. */
  labelSamples(samples: Address, count: number, lineLength?: number): void;
  /** Replaces every label that the games have. */
  labelGames(games: Address, bytes: number): void;
}

/** The samples of one question. */
const CAPACITY = Math.floor(SCRATCH_BYTES / (MAX_QUESTION_BYTES_PER_SAMPLE + 4));
const SCORES_START = SCRATCH_BYTES - 4 * CAPACITY;
/** More than the longest game of chess. */
const MAX_GAME_STEPS = Math.floor(GAME_SAMPLE_BYTES / SAMPLE_BYTES);

export function teacherThread({ kernels, memory, thread }: Workplace, setup: TeacherSetup): TeacherThread {
  const library = new Library(setup.library);
  const teach = library.func("void teach(size_t scores, size_t question, int lines, size_t teacher)");
  const scratch = new Uint8Array(memory.buffer, scratchOf(thread), SCRATCH_BYTES);
  const [question, scores] = [setup.scratches[thread], setup.scratches[thread] + SCORES_START];

  function labelSamples(samples: Address, count: number, lineLength = CAPACITY): void {
    const most = CAPACITY - (CAPACITY % lineLength);
    for (let done = 0; done < count; done += most) {
      const [start, size] = [samples + done * SAMPLE_BYTES, Math.min(most, count - done)];
      library.upload(question, scratch, kernels.askTeacher(scratch.byteOffset, start, size, lineLength));
      teach(scores, question, Math.ceil(size / lineLength), setup.weights);
      library.download(scratch, scores, 4 * size);
      kernels.takeScores(scratch.byteOffset, start, size);
    }
  }

  function labelGames(games: Address, length: number): void {
    const [bytes, samples] = [new DataView(memory.buffer), gameSamplesOf(thread)];
    for (let game = games; game < games + length; ) {
      const steps = bytes.getInt32(game, true);
      if (steps > MAX_GAME_STEPS) fail(`a game has more than ${MAX_GAME_STEPS} steps`);
      const count = kernels.replay(game, false, samples);
      if (count === ILLEGAL_GAME) fail("a game has an illegal move");
      labelSamples(samples, count);
      kernels.relabel(game, samples);
      game += GAME_HEADER_BYTES + 4 * steps;
    }
  }

  return { labelSamples, labelGames };
}
