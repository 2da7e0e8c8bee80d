import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { err, ok, type Result } from "@ferz/types";
import { describeFileError } from "./file-error";

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Keeps two arenas from playing the same games. A lock whose process has gone is taken over. Returns its release. */
export function lockDirectory(directory: string): Result<() => void, string> {
  const file = join(directory, "lock");
  const release = (): void => rmSync(file, { force: true });
  try {
    writeFileSync(file, `${process.pid}\n`, { flag: "wx" });
    return ok(release);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST")
      return err(describeFileError("write", file, error));
  }
  const holder = Number(readFileSync(file, "utf8"));
  if (isRunning(holder))
    return err(`${directory} is in use by process ${holder}; if that is no arena, delete ${file}`);
  release();
  return lockDirectory(directory);
}
