// UCI has no way to refuse an option. An engine says so in words of its own, and plays on with its default.
import { setImmediate } from "node:timers/promises";
import { err, ok, type Result } from "@ferz/types";
import { describeFault, findOption, type UciClient } from "@ferz/uci/client";
import type { EngineSpec } from "../settings/engine";
import { printable } from "./printable";

const ERROR = /\b(?:error|fatal)\b/i;
/** Said in answer to an option. In a search these words are too common to mean much. */
const COMPLAINT =
  /\b(?:cannot|can't|could not|couldn't|unable to|failed|not found|no such|does not exist|invalid|unknown option|found 0 (?:tablebases|wdl))\b/i;
const NAMES_A_FILE = /file|path|net|nnue|weights|book/i;

/** Sets the options, and ends the process. The error reads on from the engine's name. */
export async function tryOptions(
  client: UciClient,
  { options, ignoreErrors }: Pick<EngineSpec, "options" | "ignoreErrors">,
  timeout: number,
): Promise<Result<void, string>> {
  // What it wrote to standard error as it started is no answer to an option.
  await setImmediate();
  let isSearching = false;
  let complaint: string | undefined;
  const log = client.transcript.listener;
  client.transcript.listener = (direction, line) => {
    log?.(direction, line);
    if (direction === ">" || options.length === 0 || ignoreErrors) return;
    // An engine may repeat a name or a path, whatever words those hold.
    const said = options
      .flat()
      .reduce((rest, given) => (/[a-z]/i.test(given) ? rest.replaceAll(given, "") : rest), line);
    if (ERROR.test(said) || ((!isSearching || direction === "!") && COMPLAINT.test(said))) complaint ??= line;
  };

  const refusal = options.map(([name, value]) => client.setOption(name, value)).find((set) => !set.ok);
  const ready = await client.ready(timeout);
  // Stockfish tells of a missing network only when it is asked to search.
  isSearching = options.some(
    ([name]) => NAMES_A_FILE.test(name) && findOption(client.options, name)?.type === "string",
  );
  if (isSearching && !refusal && !complaint)
    await client.go({}, { depth: 1 }, { stopAfter: timeout / 2, timeout });
  await client.quit();

  if (refusal) return refusal;
  if (complaint === undefined) return ready.ok ? ok(undefined) : err(describeFault(ready.error));
  const quote = printable(complaint.replace(/^info\s+string\s+/, "").slice(0, 500));
  return err(`reports an error as its options are set: ${quote} (errors=ignore would play all the same)`);
}
