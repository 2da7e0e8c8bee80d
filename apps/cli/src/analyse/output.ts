import { once } from "node:events";
import { fstatSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { fail } from "@ferz/command/exit";
import { reasonFor } from "@ferz/command/files";

export interface Output {
  /** Waits for a slow reader, so that output never piles up in memory. */
  print(text: string): Promise<void>;
  close(): Promise<void>;
}

const STANDARD_OUTPUT: Output = {
  async print(text) {
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
  },
  async close() {},
};

/** `input` is the command's argument. Opening the output empties it, so the two may not be one file. */
export async function openOutput(path: string | undefined, input: string | undefined): Promise<Output> {
  if (path === undefined || path === "-") return STANDARD_OUTPUT;
  const cannotWrite = (error: NodeJS.ErrnoException): never =>
    fail(`cannot write ${path}: ${error.code === "ENOENT" ? "no such folder" : reasonFor(error)}`);
  if (input !== undefined && isSameFile(path, input))
    fail(`${path} is the input: give --output another file`);
  const file = await open(path, "w").catch(cannotWrite);
  return { print: (text) => file.writeFile(text).catch(cannotWrite), close: () => file.close() };
}

function isSameFile(path: string, input: string): boolean {
  const written = statSync(path, { bigint: true, throwIfNoEntry: false });
  if (!written?.isFile()) return false;
  const read = input === "-" ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
  return written.dev === read.dev && written.ino === read.ino;
}
