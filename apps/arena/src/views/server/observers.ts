import { createHash } from "node:crypto";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { orFail } from "@ferz/command/exit";
import type { Observer } from "../../record/events";
import { readMatch } from "../../store/saved-match";
import { RETRY_MS, type RunInfo } from "../model/view";
import { toPaste } from "../terminal/paste";
import { TerminalView } from "../terminal/view";
import type { Conclusion } from "./report";
import type { Watch } from "./server";

/** Below those that systems hand out themselves. */
const USUAL_PORTS = { first: 20_000, count: 10_000 };

export interface ViewSettings {
  /** What `--out` or `--resume` names. */
  readonly saved?: string;
  /** A port, or true for the usual one. */
  readonly watch?: number | true;
  readonly isLadder: boolean;
}

/** They serve all the matches of a command, such as the rungs of a ladder. */
export interface Views {
  /** Everything that follows the next match. `directory` is where that match is saved, if it is. */
  observersFor(directory: string | undefined): Promise<Observer[]>;
  /** Undefined if nothing is saved. It names the port, so that an open page finds the arena again. */
  readonly resumeCommand: string | undefined;
  close(): Promise<void>;
}

export async function startViews({ saved, watch: port, isLadder }: ViewSettings): Promise<Views> {
  const watch = port === undefined ? undefined : await serve(port, saved);
  // Long enough for an open page to come back, however short the run.
  const shortestWatch = watch && sleep(3 * RETRY_MS);
  const commandFor = (directory: string): string =>
    `ferz arena ${toPaste(["--resume", directory, ...(watch ? ["--watch", `${watch.port}`] : [])])}`;
  let matches = 0;
  return {
    resumeCommand: saved && commandFor(saved),
    async observersFor(directory) {
      // A page is read far from the terminal's working directory.
      const run = {
        resumeCommand: saved && commandFor(resolve(saved)),
        rung: isLadder ? ++matches : undefined,
      };
      const observers: Observer[] = [new TerminalView(process.stderr)];
      if (watch)
        observers.push({
          notify: (event) => watch.notify(event.type === "match-started" ? { ...event, run } : event),
        });
      if (directory !== undefined) observers.push(reporterFor(directory, run));
      return observers;
    },
    async close() {
      await shortestWatch;
      await watch?.close();
    },
  };
}

/** The usual port follows from the directory, so a plain `--watch` comes back to the same page. */
async function serve(port: number | true, saved: string | undefined): Promise<Watch> {
  const { startWatch } = await import("./server");
  const usual = port === true && saved !== undefined ? await startWatch(usualPort(saved)) : undefined;
  const watch = orFail(usual?.ok ? usual : await startWatch(port === true ? 0 : port));
  console.error(`Watch at ${watch.url}`);
  return watch;
}

const usualPort = (saved: string): number =>
  USUAL_PORTS.first +
  (createHash("sha256").update(resolve(saved)).digest().readUInt32BE() % USUAL_PORTS.count);

/** The games are safe without a report, so failing to write one is only a warning. */
function reporterFor(directory: string, run: RunInfo): Observer {
  const file = join(directory, "report.html");
  let conclusion: Conclusion | undefined;
  return {
    notify(event) {
      if (event.type === "match-finished") conclusion = { ...event, run };
    },
    async close() {
      if (!conclusion) return;
      const { writeReport } = await import("./report");
      await writeReport(file, orFail(await readMatch(directory)), conclusion).then(
        () => console.error(`Report: ${file}`),
        (error: Error) => console.error(`warning: cannot write ${file}: ${error.message}`),
      );
    },
  };
}
