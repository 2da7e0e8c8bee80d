// The directory of `--out` or `--resume`, whatever kind of run it holds.
import { existsSync } from "node:fs";
import { mkdir, readdir, rmdir } from "node:fs/promises";
import { err, ok, type Result } from "@ferz/types";
import { writing } from "../files/file-error";
import { lockDirectory } from "../files/lock";

const RECORD = /^(?:(?:match|gate|ladder)\.json|games\.jsonl)$/i;
const MADE_FROM_RECORD = /^(?:report\.html|games\.pgn|faults|rung-\d+)$/i;

/** Whether the arena writes something of this name into its directory. */
export const isOwnName = (name: string): boolean => RECORD.test(name) || MADE_FROM_RECORD.test(name);

/** No other arena can use the directory while `run` lasts. Look at what it holds only from there. */
export async function holdDirectory<T>(
  directory: string | undefined,
  run: () => Promise<Result<T, string>>,
): Promise<Result<T, string>> {
  if (directory === undefined) return run();
  const isNew = !existsSync(directory);
  await writing(directory, () => mkdir(directory, { recursive: true }));
  const release = await lockDirectory(directory);
  if (!release.ok) return release;
  try {
    return await run();
  } finally {
    await release.value();
    // This removes only an empty one, left by a run that never began.
    if (isNew) await rmdir(directory).catch(() => {});
  }
}

/** A new run changes no file that it did not make. */
export async function checkUnused(directory: string): Promise<Result<void, string>> {
  const names = await readdir(directory);
  if (names.some((name) => RECORD.test(name)))
    return err(`${directory} already holds results; go on with --resume, or choose another directory`);
  const clash = names.find(isOwnName);
  return clash
    ? err(`${directory} already holds ${clash}, which the arena would write; choose another directory`)
    : ok(undefined);
}
