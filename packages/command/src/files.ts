import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { err, ok, type Result } from "@ferz/types";
import { fail } from "./exit";

const REASONS: Record<string, string> = {
  ENOENT: "no such file",
  EISDIR: "it is a directory",
  EACCES: "permission denied",
  ERR_FS_FILE_TOO_LARGE: "it is too large",
};

export const reasonFor = (error: NodeJS.ErrnoException): string => REASONS[error.code ?? ""] ?? error.message;

function cannotRead(path: string, error: NodeJS.ErrnoException): never {
  fail(`cannot read ${path}: ${reasonFor(error)}`);
}

/** At most `bytes` of a file, for a caller that lives on if it cannot be read. */
export async function readHead(path: string, bytes: number): Promise<Result<Uint8Array, string>> {
  try {
    return ok(await buffer(createReadStream(path, { end: bytes - 1 })));
  } catch (error) {
    return err(reasonFor(error as NodeJS.ErrnoException));
  }
}

/** A file that the user named. */
export function readBytes(path: string): Promise<Buffer> {
  return readFile(path).catch((error) => cannotRead(path, error));
}

/** Imported on demand, since the engine starts without it. */
const decoding = (): Promise<typeof import("@ferz/notation/decode")> => import("@ferz/notation/decode");

/** Without `encoding`, it is detected. */
export const readText = async (path: string, encoding?: string): Promise<string> =>
  (await decoding()).decodeText(await readBytes(path), encoding);

/** The path `-` is standard input. */
export async function* streamText(path: string, encoding?: string): AsyncGenerator<string> {
  const { decodeStream } = await decoding();
  try {
    yield* decodeStream(path === "-" ? process.stdin : createReadStream(path), encoding);
  } catch (error) {
    cannotRead(path, error as NodeJS.ErrnoException);
  }
}
