// Synchronous throughout, since the last of it runs as the process exits.
import * as fs from "node:fs";
import { constants } from "node:os";
import { join, parse } from "node:path";
import { fail } from "@ferz/command/exit";
import { reasonFor } from "@ferz/command/files";

export const cannotWrite = (path: string, error: unknown): never =>
  fail(`cannot write ${path}: ${reasonFor(error as NodeJS.ErrnoException)}`);

/** Results go into a draft beside the file, which takes the file's place only once it is complete. */
export class DraftFile {
  readonly waiting = new Map<number, string>();
  private readonly target: string;
  private readonly draft: string;
  private readonly descriptor: number;
  private results = 0;
  private bytes = 0;
  private isOpen = true;

  constructor(
    private readonly path: string,
    private readonly old: fs.Stats | undefined,
  ) {
    // Renaming would otherwise replace a link, and a file that is write-protected.
    this.target = old && fs.lstatSync(path).isSymbolicLink() ? fs.realpathSync(path) : path;
    if (old) fs.accessSync(this.target, fs.constants.W_OK);
    this.draft = unusedName(this.target);
    this.descriptor = fs.openSync(this.draft, "ax");
    if (old) fs.fchmodSync(this.descriptor, old.mode);
    process.on("exit", this.keepFinished);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
      process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }

  /** Whole or not at all, even on a full disk. */
  print(text: string): void {
    try {
      fs.appendFileSync(this.descriptor, text);
    } catch (error) {
      fs.truncateSync(this.draft, this.bytes);
      cannotWrite(this.path, error);
    }
    this.bytes += Buffer.byteLength(text);
    if (text) this.results++;
  }

  close(hasResults: boolean): void {
    // Games that could only be copied are no reason to replace a file. The exit clears up.
    if (!hasResults && (this.old || this.bytes === 0)) {
      this.results = 0;
      return;
    }
    try {
      fs.fsyncSync(this.descriptor);
      this.release();
      fs.renameSync(this.draft, this.target);
    } catch (error) {
      cannotWrite(this.path, error);
    }
    process.off("exit", this.keepFinished);
  }

  private release(): void {
    if (this.isOpen) fs.closeSync(this.descriptor);
    this.isOpen = false;
  }

  private readonly keepFinished = (): void => {
    try {
      for (const [, text] of [...this.waiting].sort(([a], [b]) => a - b)) this.print(text);
    } catch {
      // The disk is full, and the draft has all that fits.
    }
    this.release();
    if (this.results === 0) fs.rmSync(this.draft, { force: true });
    if (this.old) console.error(`${this.path} is unchanged.`);
    if (this.results > 0)
      console.error(
        `${this.results} finished ${this.results === 1 ? "result is" : "results are"} in ${this.draft}`,
      );
  };
}

/** As in `games.partial.pgn`. An earlier draft may hold the only copy of its results. */
function unusedName(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let count = 1; ; count++) {
    const draft = join(dir, `${name}.partial${count === 1 ? "" : `-${count}`}${ext}`);
    if (!fs.existsSync(draft)) return draft;
  }
}
