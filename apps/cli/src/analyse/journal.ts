// Keeps each finished review until its run is complete, so that the same command goes on after an interruption.
import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { reasonFor } from "@ferz/command/files";
import { version } from "../../../../package.json";
import type { AnalyseFlags } from "./flags";
import type { FoundGame, Outcome } from "./game";
import { warnOnce } from "./warn";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const nameFor = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
const remove = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true }).catch(() => {});

export class Journal {
  private readonly runs = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "ferz", "reviews");
  private readonly folder: string;

  constructor(paths: readonly string[], { concurrency: _concurrency, ...flags }: AnalyseFlags) {
    const run = [version, paths.map((path) => resolve(path)), Object.entries(flags).sort()];
    this.folder = join(this.runs, nameFor(run));
  }

  /** Undefined also if the record was cut short. */
  read(game: FoundGame): Promise<Outcome | undefined> {
    return readFile(this.pathOf(game), "utf8")
      .then(JSON.parse)
      .catch(() => undefined);
  }

  async write(game: FoundGame, outcome: Outcome): Promise<void> {
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(this.pathOf(game), JSON.stringify(outcome));
    } catch (error) {
      const reason = reasonFor(error as NodeJS.ErrnoException);
      warnOnce(`cannot write in ${this.runs}: ${reason}. If this review is interrupted, it will start again`);
    }
  }

  /** With it go those of runs that nobody came back to. */
  async discard(): Promise<void> {
    await remove(this.folder);
    for (const name of await readdir(this.runs).catch(() => [])) {
      const other = await stat(join(this.runs, name)).catch(() => undefined);
      if (other && Date.now() - other.mtimeMs > KEPT_MS) await remove(join(this.runs, name));
    }
  }

  /** By all that the outcome depends on, so that a game which was edited meanwhile is reviewed again. */
  private pathOf({ entry, file }: FoundGame): string {
    return join(this.folder, `${nameFor([file, entry])}.json`);
  }
}
