// Games that a Ferz network plays and Stockfish's network labels, all inside WebAssembly.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { fail } from "@ferz/command/exit";
import { decodeNetwork, networkBytes, unpackNetwork } from "@ferz/eval";
import { unwrap } from "@ferz/types";
import type { EngineCommand } from "@ferz/uci/client";
import { MAX_GAME_BYTES } from "./core/recipe";
import { TEACHER_BYTES } from "./core/teacher/layout";
import type { GameMaker } from "./generate";
import { compileKernels, endOfHeaps, type Kernels, sharedMemory } from "./kernels";
import { decodeTeacher } from "./teacher-file";
import { Team } from "./team";

export const TEACHER_STOCKFISH = "Stockfish 15.1";
/** That a thread plays between two writes. */
const ROUND_GAMES = 100;

/** The network of a Stockfish 15.1, laid out for the kernels. Its file lasts only while it is read. */
export function exportTeacher({ command, args = [] }: EngineCommand): Uint8Array {
  const directory = mkdtempSync(join(tmpdir(), "ferz-teacher-"));
  try {
    execFileSync(command, args, { cwd: directory, input: "export_net teacher.nnue\nquit\n" });
    const path = join(directory, "teacher.nnue");
    const teacher = decodeTeacher(existsSync(path) ? readFileSync(path) : Buffer.alloc(0));
    if (teacher.ok) return teacher.value;
    return fail(
      `cannot use the network of ${command}: ${teacher.error}. Give Stockfish 15.1 with --teacher, or any engine with --engine`,
    );
  } finally {
    rmSync(directory, { recursive: true });
  }
}

/** Game number `n` of a file depends only on `n`, the seed and the player, which is a checked network file. */
export function teacherGames(stockfish: EngineCommand, player: Uint8Array): GameMaker {
  return {
    labeller: `${TEACHER_STOCKFISH}'s network`,
    async play(writer, seed, threads) {
      const teacherAt = endOfHeaps(threads);
      const playerAt = teacherAt + TEACHER_BYTES;
      const playerBytes = networkBytes(unwrap(decodeNetwork(player)));
      const gamesAt = (thread: number): number =>
        playerAt + playerBytes + thread * ROUND_GAMES * MAX_GAME_BYTES;
      const memory = sharedMemory(gamesAt(threads));
      const bytes = new Uint8Array(memory.buffer);
      bytes.set(exportTeacher(stockfish), teacherAt);
      unpackNetwork(player, bytes.subarray(playerAt));

      using team = new Team<Kernels<"generator">>(await compileKernels("generator"), memory, threads);
      await team.run("attachTeacher", () => [teacherAt]);
      await team.run("attachPlayer", () => [playerAt]);
      while (!writer.isFull) {
        const first = writer.games;
        const sizes = await team.run("playGames", (thread) => [
          seed,
          first + thread * ROUND_GAMES,
          ROUND_GAMES,
          gamesAt(thread),
        ]);
        for (const [thread, size] of sizes.entries()) {
          if (!writer.isFull) writer.append(bytes.subarray(gamesAt(thread), gamesAt(thread) + size));
        }
        // The progress bar draws from a timer.
        await setImmediate();
      }
    },
  };
}
