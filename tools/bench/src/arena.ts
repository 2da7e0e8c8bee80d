// What the arena's benchmarks share.
import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { MatchResult } from "@ferz/arena";
import { FERZ } from "./measure";

const arenaArgs = (args: readonly string[]): string[] => [...(FERZ.args ?? []), "arena", ...args];

export async function playMatch(args: readonly string[]): Promise<MatchResult> {
  const { stdout } = await promisify(execFile)(FERZ.command, arenaArgs([...args, "--json"]), {
    maxBuffer: 1 << 28,
  });
  return JSON.parse(stdout);
}

export function spawnArena(args: readonly string[]): ChildProcessWithoutNullStreams {
  const arena = spawn(FERZ.command, arenaArgs(args));
  arena.stdout.resume();
  arena.stderr.resume();
  return arena;
}

/** Removed at exit. */
export function temporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), "ferz-bench-"));
  process.on("exit", () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
