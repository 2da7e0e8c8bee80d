import { join } from "node:path";
import { err, ok, type Result } from "@ferz/types";
import { lock } from "proper-lockfile";
import { describeFileError } from "./file-error";

/** The holder renews the lock every second. One that was killed has not, and its lock is taken over after this long. */
const STALE_MS = 4000;
const RETRY_MS = 500;

/** Keeps two arenas from playing the same games. Returns the lock's release. */
export async function lockDirectory(directory: string): Promise<Result<() => Promise<void>, string>> {
  try {
    const release = await lock(directory, {
      lockfilePath: join(directory, "in-use.lock"),
      update: 1000,
      stale: STALE_MS,
      retries: { retries: (STALE_MS + 2000) / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
      onCompromised() {
        throw new Error(
          `${directory} was removed, or taken over by another arena while this one stood still`,
        );
      },
    });
    return ok(release);
  } catch (error) {
    const isHeld = (error as NodeJS.ErrnoException).code === "ELOCKED";
    return err(
      isHeld ? `${directory} is in use by another arena` : describeFileError("write", directory, error),
    );
  }
}
