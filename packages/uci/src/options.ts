import {
  DEFAULT_HASH_MB,
  DEFAULT_SYZYGY,
  type Engine,
  MAX_ELO,
  MAX_HASH_MB,
  MAX_LINES,
  MAX_NETWORK_BYTES,
  MAX_SEED,
  MAX_THREADS,
  MIN_ELO,
  type SyzygySettings,
  Tuning,
} from "@ferz/engine";
import { err, ok, type Result } from "@ferz/types";
import { openBook } from "./book";
import type { Send } from "./job";
import { formatSyzygy } from "./messages";
import { clamp, parseInteger, quote, splitAt } from "./words";

/** The options that shape a search. Each `go` takes a copy. */
export interface Settings extends SyzygySettings {
  readonly lines: number;
  readonly moveOverhead: number;
  readonly chess960: boolean;
  readonly showWdl: boolean;
  readonly limitStrength: boolean;
  readonly elo: number;
  /** Of the level's choices. */
  readonly seed?: number;
  readonly ownBook: boolean;
  readonly bookFile: string;
  readonly bestBookMove: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  lines: 1,
  moveOverhead: 10,
  chess960: false,
  showWdl: false,
  limitStrength: false,
  elo: 1400,
  ownBook: false,
  bookFile: "",
  bestBookMove: false,
  ...DEFAULT_SYZYGY,
};

export interface OptionContext {
  readonly engine: Engine;
  readonly send: Send;
  /** The first `bytes` of a file, or why it cannot be read. */
  readonly readFile: (path: string, bytes: number) => Promise<Result<Uint8Array, string>>;
}

/** Settings and the log change at once. Work on the engine waits for the searches before it. */
export interface Effect {
  readonly settings?: Partial<Settings>;
  readonly logFile?: string;
  /** How the effect differs from what was asked. */
  readonly warning?: string;
  readonly work?: (context: OptionContext) => Promise<Result<unknown, string>>;
}

export interface Option {
  readonly name: string;
  readonly declaration: string;
  readonly parse: (value: string) => Result<Effect, string>;
}

/** How the protocol spells an empty string. */
const NO_TEXT = "<empty>";

const OPTIONS: readonly Option[] = [
  spin("Hash", DEFAULT_HASH_MB, 1, MAX_HASH_MB, (size) => ({
    work: ({ engine }) => engine.setHashSize(size),
  })),
  button("Clear Hash", { work: ({ engine }) => engine.clear().then(ok) }),
  spin("Threads", 1, 1, MAX_THREADS, (count) => ({ work: ({ engine }) => engine.setThreads(count) })),
  spin("MultiPV", DEFAULT_SETTINGS.lines, 1, MAX_LINES, (lines) => ({ settings: { lines } })),
  // A GUI sends `go ponder` only to an engine that lists this option.
  check("Ponder", false, () => ({})),
  spin("Move Overhead", DEFAULT_SETTINGS.moveOverhead, 0, 5000, (ms) => ({ settings: { moveOverhead: ms } })),
  check("UCI_Chess960", DEFAULT_SETTINGS.chess960, (chess960) => ({ settings: { chess960 } })),
  check("UCI_ShowWDL", DEFAULT_SETTINGS.showWdl, (showWdl) => ({ settings: { showWdl } })),
  check("UCI_LimitStrength", DEFAULT_SETTINGS.limitStrength, (limitStrength) => ({
    settings: { limitStrength },
  })),
  spin("UCI_Elo", DEFAULT_SETTINGS.elo, MIN_ELO, MAX_ELO, (elo) => ({ settings: { elo } })),
  spin("Seed", 0, 0, MAX_SEED, (seed) => ({ settings: { seed: seed || undefined } })),
  text("EvalFile", (path) => ({ work: (context) => loadNetwork(context, path) })),
  text("SyzygyPath", (folders) => ({ work: (context) => loadTablebases(context, folders) })),
  spin("SyzygyProbeDepth", DEFAULT_SYZYGY.probeDepth, 1, 100, (probeDepth) => ({ settings: { probeDepth } })),
  check("Syzygy50MoveRule", DEFAULT_SYZYGY.fiftyMoveRule, (fiftyMoveRule) => ({
    settings: { fiftyMoveRule },
  })),
  spin("SyzygyProbeLimit", DEFAULT_SYZYGY.probeLimit, 0, 7, (probeLimit) => ({ settings: { probeLimit } })),
  check("OwnBook", DEFAULT_SETTINGS.ownBook, (ownBook) => ({ settings: { ownBook } })),
  text("BookFile", (bookFile) => ({
    settings: { bookFile },
    work: bookFile ? () => openBook(bookFile) : undefined,
  })),
  check("Best Book Move", DEFAULT_SETTINGS.bestBookMove, (bestBookMove) => ({ settings: { bestBookMove } })),
  text("Debug Log File", (logFile) => ({ logFile })),
];

async function loadTablebases(
  { engine, send }: OptionContext,
  folders: string,
): Promise<Result<void, string>> {
  for (const line of formatSyzygy(await engine.setSyzygyPath(folders))) send(line);
  return ok(undefined);
}

async function loadNetwork({ engine, readFile }: OptionContext, path: string): Promise<Result<void, string>> {
  if (path === "") return engine.setNetwork();
  const file = await readFile(path, MAX_NETWORK_BYTES + 1);
  const loaded = file.ok ? await engine.setNetwork(file.value) : file;
  return loaded.ok
    ? loaded
    : err(`cannot load ${JSON.stringify(path)}: ${loaded.error}; the network stays as it was`);
}

/** With `isTunable`, each margin of the search too, from half its value to twice. */
export function optionsFor(isTunable: boolean): readonly Option[] {
  const margins = Object.entries(isTunable ? new Tuning() : {}).map(([name, initial]) =>
    spin(name, initial, Math.ceil(initial / 2), 2 * initial, (value) => ({
      work: ({ engine }) => engine.tune({ [name]: value }).then(ok),
    })),
  );
  return [...OPTIONS, ...margins];
}

export function declareOptions(options: readonly Option[]): string[] {
  return options.map(({ name, declaration }) => `option name ${name} type ${declaration}`);
}

/** The value is taken from the whole line, since a path may hold any spaces. */
export function parseSetOption(
  options: readonly Option[],
  words: readonly string[],
  line: string,
): Result<Effect, string> {
  const [[keyword = "", ...nameWords]] = splitAt("value", words);
  const value = /\svalue\s(.*)/i.exec(line)?.[1].trim() ?? "";
  if (keyword.toLowerCase() !== "name") return err("expected setoption name NAME [value VALUE]");
  const name = nameWords.join(" ");
  const option = options.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  return option ? option.parse(value) : err(`there is no option ${quote(name)}`);
}

function spin(
  name: string,
  initial: number,
  min: number,
  max: number,
  set: (value: number) => Effect,
): Option {
  return {
    name,
    declaration: `spin default ${initial} min ${min} max ${max}`,
    parse(text) {
      const fault = `${name} takes a number from ${min} to ${max}, found ${quote(text)}`;
      const asked = parseInteger(text);
      if (asked === undefined) return err(fault);
      // Some GUIs offer sizes of their own, whatever the range.
      const value = clamp(asked, min, max);
      return ok({ ...set(value), warning: value === asked ? undefined : `${fault}; using ${value}` });
    },
  };
}

function check(name: string, initial: boolean, set: (value: boolean) => Effect): Option {
  return {
    name,
    declaration: `check default ${initial}`,
    parse: (text) =>
      /^(true|false)$/i.test(text)
        ? ok(set(text.toLowerCase() === "true"))
        : err(`${name} takes true or false, found ${quote(text)}`),
  };
}

function text(name: string, set: (value: string) => Effect): Option {
  return {
    name,
    declaration: `string default ${NO_TEXT}`,
    // Windows' "Copy as path" adds quotation marks.
    parse: (value) => ok(set(value === NO_TEXT ? "" : value.replace(/^"([^"]*)"$/, "$1"))),
  };
}

function button(name: string, effect: Effect): Option {
  return { name, declaration: "button", parse: () => ok(effect) };
}
