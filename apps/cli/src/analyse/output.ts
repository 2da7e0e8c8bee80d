import { once } from "node:events";
import { fstatSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { fail } from "@ferz/command/exit";
import { cannotWrite, DraftFile } from "./draft-file";

export interface Output {
  /** Waits for a slow reader, so that output never piles up in memory. */
  print(text: string): Promise<void> | void;
  /** Results that are finished but wait for an earlier one, by their place. They are kept if the command is cut short. */
  readonly waiting?: Map<number, string>;
  /** `hasResults` is false if nothing could be analysed. */
  close(hasResults: boolean): Promise<void> | void;
}

const STANDARD_OUTPUT: Output = {
  async print(text) {
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
  },
  close() {},
};

/** `inputs` are the paths that the command reads. */
export async function openOutput(path: string | undefined, inputs: readonly string[]): Promise<Output> {
  if (path === undefined || path === "-") return STANDARD_OUTPUT;
  const refuse = (error: unknown): never => cannotWrite(path, error);
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isFile() && inputs.some((input) => isSameFile(path, input)))
      fail("it is the input; give --output another file");
    if (!old || old.isFile()) return new DraftFile(path, old);
    // A device or a pipe has nothing to lose, and is not ours to replace.
    const device = await open(path, "w");
    return { print: (text) => device.writeFile(text).catch(refuse), close: () => device.close() };
  } catch (error) {
    return refuse(error);
  }
}

function isSameFile(path: string, input: string): boolean {
  const written = statSync(path, { bigint: true });
  const read = input === "-" ? fstatSync(0, { bigint: true }) : statSync(input, { bigint: true });
  return written.dev === read.dev && written.ino === read.ino;
}
