// Games that a Ferz network plays and the teacher labels.
import { decodeNetwork, networkBytes, unpackNetwork } from "@ferz/eval";
import { unwrap } from "@ferz/types";
import { longestSteps } from "./core/recipe";
import { LABELS_PER_TURN } from "./core/self-play";
import { GAME_HEADER_BYTES } from "./core/step";
import type { GameMaker } from "./generate";
import type { Openings } from "./openings";
import { startTeacher } from "./teacher";
import { TEACHER } from "./teacher-file";

/** That a thread plays between two writes. */
const ROUND_GAMES = 100;
const ROUND_BYTES = ROUND_GAMES * (GAME_HEADER_BYTES + 4 * longestSteps(LABELS_PER_TURN));

/** Game number `n` of a file depends only on `n`, the seed, the openings and the player, which is a checked network file. */
export function teacherGames(file: string | undefined, player: Uint8Array, openings: Openings): GameMaker {
  return {
    labeller: TEACHER,
    async play(writer, seed, threads) {
      const playerBytes = networkBytes(unwrap(decodeNetwork(player)));
      using teacher = await startTeacher(
        { file, threads },
        playerBytes + openings.bytes + threads * ROUND_BYTES,
      );
      const { team, bytes, free: playerAt } = teacher;
      const openingsAt = playerAt + playerBytes;
      const gamesAt = (thread: number): number => openingsAt + openings.bytes + thread * ROUND_BYTES;
      unpackNetwork(player, bytes.subarray(playerAt));
      openings.place(bytes.buffer, openingsAt);
      await team.run("attachPlayer", () => [playerAt]);
      await team.run("useOpenings", () => [openingsAt, openings.count]);

      while (!writer.isFull) {
        const first = writer.games;
        const sizes = await team.run("playGames", (thread) => [
          seed,
          first + thread * ROUND_GAMES,
          ROUND_GAMES,
          gamesAt(thread),
        ]);
        await team.run("labelGames", (thread) => [gamesAt(thread), sizes[thread]]);
        for (const [thread, size] of sizes.entries()) {
          if (!writer.isFull) await writer.append(bytes.subarray(gamesAt(thread), gamesAt(thread) + size));
        }
      }
    },
  };
}
