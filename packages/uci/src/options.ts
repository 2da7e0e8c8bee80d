import {
  DEFAULT_HASH_MB,
  type Engine,
  MAX_ELO,
  MAX_HASH_MB,
  MAX_LINES,
  MAX_THREADS,
  MIN_ELO,
} from "@ferz/engine";
import { err, ok, type Result } from "@ferz/types";
import { parseInteger, quote, splitAt } from "./words";

/** The options that shape a search. Each `go` takes a copy. */
export interface Settings {
  readonly lines: number;
  readonly moveOverhead: number;
  readonly chess960: boolean;
  readonly showWdl: boolean;
  readonly limitStrength: boolean;
  readonly elo: number;
}

export const DEFAULT_SETTINGS: Settings = {
  lines: 1,
  moveOverhead: 10,
  chess960: false,
  showWdl: false,
  limitStrength: false,
  elo: 1400,
};

/** Settings change at once. Work on the engine waits for the searches before it. */
export interface Effect {
  readonly settings?: Partial<Settings>;
  readonly work?: (engine: Engine) => Promise<Result<void, string>>;
}

interface Option {
  readonly name: string;
  readonly declaration: string;
  readonly parse: (value: string) => Result<Effect, string>;
}

const OPTIONS: readonly Option[] = [
  spin("Hash", DEFAULT_HASH_MB, 1, MAX_HASH_MB, (size) => ({ work: (engine) => engine.setHashSize(size) })),
  button("Clear Hash", { work: (engine) => engine.clear().then(ok) }),
  spin("Threads", 1, 1, MAX_THREADS, (count) => ({ work: (engine) => engine.setThreads(count) })),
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
];

export function declareOptions(): string[] {
  return OPTIONS.map(({ name, declaration }) => `option name ${name} type ${declaration}`);
}

export function parseSetOption(words: readonly string[]): Result<Effect, string> {
  const [[keyword = "", ...nameWords], value] = splitAt("value", words);
  if (keyword.toLowerCase() !== "name") return err("expected setoption name NAME [value VALUE]");
  const name = nameWords.join(" ");
  const option = OPTIONS.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  return option ? option.parse(value.join(" ")) : err(`there is no option ${quote(name)}`);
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
      const value = parseInteger(text);
      return value !== undefined && value >= min && value <= max
        ? ok(set(value))
        : err(`${name} takes a number from ${min} to ${max}, found ${quote(text)}`);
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

function button(name: string, effect: Effect): Option {
  return { name, declaration: "button", parse: () => ok(effect) };
}
