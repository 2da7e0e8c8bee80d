import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { fail } from "./exit";

const REASONS: Record<string, string> = {
  ENOENT: "no such file",
  EISDIR: "it is a directory",
  EACCES: "permission denied",
  ERR_FS_FILE_TOO_LARGE: "it is too large",
};

function cannotRead(path: string, error: NodeJS.ErrnoException): never {
  fail(`cannot read ${path}: ${REASONS[error.code ?? ""] ?? error.message}`);
}

/** A file that the user named. */
export function readBytes(path: string): Promise<Buffer> {
  return readFile(path).catch((error) => cannotRead(path, error));
}

export const readText = async (path: string): Promise<string> =>
  new TextDecoder().decode(await readBytes(path));

export async function* streamText(path: string): AsyncGenerator<string> {
  try {
    yield* createReadStream(path, "utf8");
  } catch (error) {
    cannotRead(path, error as NodeJS.ErrnoException);
  }
}
