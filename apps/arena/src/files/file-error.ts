import { reasonFor } from "@ferz/command/files";

/** As in "cannot write games.pgn: no space left on device". */
export function describeFileError(action: "read" | "write", file: string, error: unknown): string {
  const failure = error as NodeJS.ErrnoException;
  const cause = failure.code === "ENOSPC" ? "the disk is full (no space left on device)" : reasonFor(failure);
  return `cannot ${action} ${file}: ${cause}`;
}

/** A failed write ends the match, wherever it happens, so this one throws. */
export async function writing<T>(file: string, write: () => Promise<T>): Promise<T> {
  try {
    return await write();
  } catch (error) {
    throw new Error(describeFileError("write", file, error), { cause: error });
  }
}
