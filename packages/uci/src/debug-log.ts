import { appendFileSync, closeSync, openSync } from "node:fs";
import { err, ok, type Result } from "@ferz/types";

/** Records the conversation, with `>>` before what the GUI said and `<<` before what the engine said. */
export class DebugLog {
  private descriptor: number | undefined;

  constructor(private readonly onFault: (message: string) => void) {}

  /** Adds to the file, since GUIs restart their engines. An empty path ends the log. */
  open(path: string): Result<void, string> {
    this.close();
    try {
      if (path !== "") this.descriptor = openSync(path, "a");
      return ok(undefined);
    } catch (error) {
      return err(`cannot write the log: ${(error as Error).message}`);
    }
  }

  /** Writes at once, so that the log is whole after a crash. */
  record(direction: ">>" | "<<", lines: readonly string[]): void {
    if (this.descriptor === undefined) return;
    try {
      appendFileSync(this.descriptor, `${lines.join("\n").replace(/^/gm, `${direction} `)}\n`);
    } catch (error) {
      this.close();
      this.onFault(`the log ends here: ${(error as Error).message}`);
    }
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}
