// For tests: runs the built command as a user would.
import { join } from "node:path";
import { type Run, type RunOptions, run } from "@ferz/command/testing";

export * from "@ferz/command/testing";

export const REPOSITORY = join(import.meta.dirname, "../../..");
export const FERZ = join(REPOSITORY, "apps/cli/dist/ferz.js");

export const ferz = (args: readonly string[], options?: RunOptions): Promise<Run> =>
  run(process.execPath, [FERZ, ...args], options);
