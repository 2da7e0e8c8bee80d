import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { buffer, text } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { err, ok, type Result } from "@ferz/types";
import { fail } from "./exit";
import type { Unpacked } from "./unpack";

/** As in `no such file or directory`. zlib's errors have numbers too, which mean something else. */
export const reasonFor = ({ errno = 0, syscall, message }: NodeJS.ErrnoException): string =>
  (syscall && getSystemErrorMap().get(errno)?.[1]) || message;

export function cannotRead(path: string, error: NodeJS.ErrnoException): never {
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

export const STANDARD_INPUT: Unpacked = { name: "stdin", bytes: () => process.stdin };

/** Without `encoding`, a warning names any that had to be guessed. */
export async function* textOf({ name, bytes }: Unpacked, encoding?: string): AsyncGenerator<string> {
  // On demand, since the engine starts without it.
  const { decodeStream } = await import("@ferz/notation/decode");
  const onGuess = (guess: string): void =>
    console.error(`warning: ${name}: text that is not UTF-8 is read as ${guess}`);
  try {
    yield* decodeStream(bytes(), { encoding, onGuess });
  } catch (error) {
    cannotRead(name, error as NodeJS.ErrnoException);
  }
}

/** The path `-` is standard input. A `.gz` or `.zip` file is unpacked. */
export async function* streamText(path: string, encoding?: string): AsyncGenerator<string> {
  const { filesIn } = await import("./unpack");
  const files =
    path === "-"
      ? [STANDARD_INPUT]
      : await filesIn(path, /\.(pgn|epd)$/i).catch((error) => cannotRead(path, error));
  for (const [index, file] of files.entries()) {
    if (index > 0) yield "\n\n";
    yield* textOf(file, encoding);
  }
}

export const readText = (path: string, encoding?: string): Promise<string> =>
  text(streamText(path, encoding));
