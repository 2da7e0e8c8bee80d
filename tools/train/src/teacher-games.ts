// Games that the teacher plays against a Ferz network, and labels.
import type { Network } from "@ferz/eval";
import { DEFAULTS } from "./checkpoint";
import { GAMES, longestSteps } from "./core/recipe";
import { RUN_LENGTH } from "./core/sample";
import { GAME_HEADER_BYTES } from "./core/step";
import type { GameMaker } from "./generate";
import { dequantise } from "./parameters";
import { type SparringOptions, startSparring } from "./sparring-team";
import { TEACHER } from "./teacher-file";

/** What a thread may play between two writes. */
const ROUND_BYTES = GAMES * (GAME_HEADER_BYTES + 4 * longestSteps(RUN_LENGTH));

/** Game number `n` of a file depends only on `n`, the seed, the openings and the player. */
export function teacherGames(player: Network, options: Omit<SparringOptions, "threads">): GameMaker {
  return {
    labeller: TEACHER,
    async play(writer, seed, threads) {
      const student = { shape: player, state: dequantise(player), loss: DEFAULTS, capacity: threads * GAMES };
      using sparring = await startSparring({ ...options, threads }, student, threads * ROUND_BYTES);
      const { team, memory, free } = sparring;
      const gamesAt = (thread: number): number => free + thread * ROUND_BYTES;
      while (!writer.isFull) {
        const first = writer.games;
        const sizes = await team.run("playGames", (thread) => [
          seed,
          first + thread * GAMES,
          gamesAt(thread),
        ]);
        for (const [thread, size] of sizes.entries()) {
          if (!writer.isFull) await writer.append(new Uint8Array(memory.buffer, gamesAt(thread), size));
        }
      }
    },
  };
}
