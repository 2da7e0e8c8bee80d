import { once } from "node:events";
import { fstatSync, statSync } from "node:fs";
import { open, realpath, rm } from "node:fs/promises";
import { fail } from "@ferz/command/exit";
import { reasonFor } from "@ferz/command/files";

export interface Output {
  /** Waits for a slow reader, so that output never piles up in memory. */
  print(text: string): Promise<void>;
  close(): Promise<void>;
  /** Takes back what was printed, where that can be done, so that nobody takes a part for the whole. */
  discard(): Promise<void>;
}

const STANDARD_OUTPUT: Output = {
  async print(text) {
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
  },
  async close() {},
  async discard() {},
};

/** `input` is the command's argument. Opening the output empties it, so the two may not be one file. */
export async function openOutput(path: string | undefined, input: string | undefined): Promise<Output> {
  if (path === undefined || path === "-") return STANDARD_OUTPUT;
  const cannotWrite = (error: NodeJS.ErrnoException): never =>
    fail(`cannot write ${path}: ${error.code === "ENOENT" ? "no such folder" : reasonFor(error)}`);
  if (input !== undefined && isSameFile(path, input))
    fail(`${path} is the input: give --output another file`);
  const file = await open(path, "w").catch(cannotWrite);
  return {
    print: (text) => file.writeFile(text).catch(cannotWrite),
    close: () => file.close(),
    async discard() {
      // A device or a pipe is not ours to remove.
      if ((await file.stat()).isFile()) await rm(await realpath(path));
    },
  };
}

function isSameFile(path: string, input: string): boolean {
  const written = statSync(path, { bigint: true, throwIfNoEntry: false });
  if (!written?.isFile()) return false;
  const read = input === "-" ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
  return written.dev === read.dev && written.ino === read.ino;
}
