import { getSystemErrorMap } from "node:util";

/** As in "cannot write games.pgn: no space left on device". */
export function describeFileError(action: "read" | "write", file: string, error: unknown): string {
  const { errno, code, syscall, message } = error as NodeJS.ErrnoException;
  const cause =
    code === "ENOSPC"
      ? "the disk is full (no space left on device)"
      : syscall && getSystemErrorMap().get(errno ?? 0)?.[1];
  return `cannot ${action} ${file}: ${cause ?? message}`;
}

/** A failed write ends the match, wherever it happens, so this one throws. */
export async function writing<T>(file: string, write: () => Promise<T>): Promise<T> {
  try {
    return await write();
  } catch (error) {
    throw new Error(describeFileError("write", file, error), { cause: error });
  }
}
