// What one thread does to make games: core code plays them and finds the teacher's inputs, and native code weighs those.
import { fail } from "@ferz/command/exit";
import type { Address } from "@ferz/types";
import koffi from "koffi";
import { ILLEGAL_GAME } from "./core/replay";
import { SAMPLE_BYTES } from "./core/sample";
import { GAME_HEADER_BYTES } from "./core/step";
import { PIECE_FEATURES, RELATION_FEATURES, STACKS, TEACHER_WIDTH } from "./core/teacher/layout";
import { MAX_UPDATE_BYTES } from "./core/teacher/updates";
import { instantiate, type Kernels, pointer, SCRATCH_BYTES, scratchOf } from "./kernels";
import { compileNative } from "./native";

export interface GeneratorSetup {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  /** From `compileTeacher`. */
  readonly library: string;
  readonly teacher: Address;
}

export type GeneratorThread = Kernels<"generator"> & {
  labelSamples(samples: Address, count: number): void;
  /** Replaces every label that the games have. */
  labelGames(games: Address, bytes: number): void;
};

/** The positions of one call. The teacher sums the first from nothing, and the others from the one before. */
const BATCH = 256;
/** What the rest of the scratch space holds, which is more than the longest game of chess. */
const MAX_GAME_STEPS = Math.floor((SCRATCH_BYTES - BATCH * (MAX_UPDATE_BYTES + 4)) / SAMPLE_BYTES);

export const compileTeacher = (): string =>
  compileNative(["teacher.c"], { TEACHER_WIDTH, STACKS, PIECE_FEATURES, RELATION_FEATURES });

export function generatorThread(
  { module, memory, library, teacher }: GeneratorSetup,
  thread: number,
): GeneratorThread {
  const kernels = instantiate<Kernels<"generator">>(module, memory, thread);
  const teach = koffi
    .load(library)
    .func("void teach(void *scores, int count, void *positions, void *teacher)");
  const scores = scratchOf(thread);
  const updates = scores + 4 * BATCH;
  const gameSamples = updates + BATCH * MAX_UPDATE_BYTES;
  const bytes = new DataView(memory.buffer);

  function labelSamples(samples: Address, count: number): void {
    for (let done = 0; done < count; done += BATCH) {
      const [start, size] = [samples + done * SAMPLE_BYTES, Math.min(BATCH, count - done)];
      kernels.askTeacher(updates, start, size);
      teach(pointer(memory, scores), size, pointer(memory, updates), pointer(memory, teacher));
      kernels.takeScores(scores, start, size);
    }
  }

  function labelGames(games: Address, length: number): void {
    for (let game = games; game < games + length; ) {
      const steps = bytes.getInt32(game, true);
      if (steps > MAX_GAME_STEPS) fail(`a game has more than ${MAX_GAME_STEPS} steps`);
      const count = kernels.replay(game, false, gameSamples);
      if (count === ILLEGAL_GAME) fail("a game has an illegal move");
      labelSamples(gameSamples, count);
      kernels.relabel(game, gameSamples);
      game += GAME_HEADER_BYTES + 4 * steps;
    }
  }

  return { ...kernels, labelSamples, labelGames };
}
