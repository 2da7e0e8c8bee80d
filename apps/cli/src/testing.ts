// For tests: runs the built command as a user would.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const REPOSITORY = join(import.meta.dirname, "../../..");
export const FERZ = join(REPOSITORY, "apps/cli/dist/ferz.js");
/** Public data beside the checkout. It may be absent. */
export const SHARED_DATA = join(REPOSITORY, "../shared/data");

export interface Run {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface RunOptions {
  readonly input?: string;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

export function run(
  file: string,
  args: readonly string[],
  { input, ...options }: RunOptions = {},
): Promise<Run> {
  return new Promise((resolve) => {
    const child = execFile(file, args, { maxBuffer: 1 << 28, ...options }, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

export const ferz = (args: readonly string[], options?: RunOptions): Promise<Run> =>
  run(process.execPath, [FERZ, ...args], options);

/** Removed when the current test ends. */
export function scratchDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), "ferz-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
