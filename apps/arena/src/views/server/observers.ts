import { join } from "node:path";
import { orFail } from "@ferz/command/exit";
import type { Observer } from "../../record/events";
import { readMatch } from "../../store/saved-match";
import { TerminalView } from "../terminal/view";
import type { Conclusion } from "./report";
import type { Watch } from "./server";

/** One live view serves all the matches of a command, such as the rungs of a ladder. */
export async function watchFor(port: number | true | undefined): Promise<Watch | undefined> {
  if (port === undefined) return undefined;
  const { startWatch } = await import("./server");
  const watch = orFail(await startWatch(port === true ? 0 : port));
  console.error(`Watch at ${watch.url}`);
  return watch;
}

/** Everything that follows one match. `directory` is where that match is saved, if it is. */
export async function observersFor(
  watch: Watch | undefined,
  directory: string | undefined,
): Promise<Observer[]> {
  const observers: Observer[] = [new TerminalView(process.stderr)];
  if (watch) observers.push({ notify: watch.notify });
  if (directory !== undefined) observers.push(reporterFor(directory));
  return observers;
}

/** The games are safe without a report, so failing to write one is only a warning. */
function reporterFor(directory: string): Observer {
  const file = join(directory, "report.html");
  let conclusion: Conclusion | undefined;
  return {
    notify(event) {
      if (event.type === "match-finished") conclusion = event;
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
