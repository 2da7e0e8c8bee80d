// For tests: runs the built command as a user would.
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Run, type RunOptions, run } from "@ferz/command/testing";

export * from "@ferz/command/testing";

// A review that a test interrupts must not be taken up by a later run, nor stay in anyone's home.
process.env.XDG_CACHE_HOME = join(tmpdir(), `ferz-cache-${randomUUID()}`);

export const REPOSITORY = join(import.meta.dirname, "../../..");
export const FERZ = join(REPOSITORY, "apps/cli/dist/ferz.js");

export const ferz = (args: readonly string[], options?: RunOptions): Promise<Run> =>
  run(process.execPath, [FERZ, ...args], options);
