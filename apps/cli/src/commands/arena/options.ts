import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import {
  type EngineDefaults,
  type EngineSpec,
  hasLimits,
  type MatchSettings,
  parseDrawRule,
  parseEngineSpec,
  parseResignRule,
  parseSprt,
  parseTimeControl,
} from "@ferz/arena";
import { fail, orFail } from "@ferz/command/exit";
import type { Result } from "@ferz/types";
import { ferzCommand } from "@ferz/uci/client";
import type { Command } from "commander";
import { applyConfig } from "./config";

/** A flag given without settings is `true`. */
type Settings = string[] | true;

export interface ArenaOptions {
  /** The words of each engine. */
  readonly engines: readonly (readonly string[])[];
  /** The config file, if the engines are that file's. */
  readonly enginesFile?: string;
  readonly each?: string[];
  readonly elo?: number;
  readonly stockfish?: string;
  readonly base?: string;
  readonly candidate?: string;
  readonly games?: number;
  readonly rungs: number;
  readonly format?: MatchSettings["format"];
  readonly sprt?: Settings;
  readonly params?: string;
  readonly only?: string[];
  readonly spsa?: Settings;
  readonly concurrency?: number;
  readonly seed?: number;
  readonly chess960?: boolean;
  readonly tc?: string;
  readonly movetime?: number;
  readonly nodes?: number;
  readonly depth?: number;
  readonly margin: number;
  readonly patience: number;
  readonly book?: string;
  readonly order: MatchSettings["book"]["order"];
  readonly plies?: number;
  readonly draw?: Settings;
  readonly resign?: Settings;
  readonly maxMoves?: number;
  readonly pgn?: string;
  readonly out?: string;
  readonly resume?: string;
  readonly watch?: number | true;
  readonly json?: boolean;
}

/** A resumed match keeps the settings it began with, all but these. */
const ALLOWED_WITH_RESUME = ["resume", "json", "concurrency", "watch"];

const DEFAULT_TC = "2+0.05";

export async function optionsOf(command: Command): Promise<ArenaOptions> {
  const givenTo = (target: Command | null): string[] =>
    target?.options
      .filter((option) => target.getOptionValueSource(option.attributeName()) === "cli")
      .map((option) => option.name()) ?? [];
  const [misplaced] = givenTo(command.parent);
  if (misplaced) fail(`put --${misplaced} after "${command.name()}"`);

  const { config, resume } = command.opts();
  const clash = resume && givenTo(command).find((name) => !ALLOWED_WITH_RESUME.includes(name));
  if (clash) fail(`--${clash} cannot be used with --resume: a match keeps the settings it began with`);

  const configured = config ? await applyConfig(command, config) : [];
  const engines = engineWords(process.argv);
  const options = command.opts<ArenaOptions>();
  return engines.length > 0
    ? { ...options, engines }
    : { ...options, engines: configured, enginesFile: config };
}

/** commander joins the words of a repeated option, so where each engine begins is read from the arguments. */
function engineWords(argv: readonly string[]): string[][] {
  const engines: string[][] = [];
  let current: string[] | undefined;
  for (const word of argv) {
    const [isEngine, attached] = /^--engine(?:=(.*))?$/s.exec(word) ?? [];
    if (isEngine) {
      current = attached === undefined ? [] : [attached];
      engines.push(current);
    } else if (word.startsWith("-")) current = undefined;
    else current?.push(word);
  }
  return engines;
}

function valid<T>(flag: string, result: Result<T, string>): T {
  return result.ok ? result.value : fail(`${flag}: ${result.error}`);
}

/** `elo` is for the shorthand `stockfish`. */
export function engineOf(words: readonly string[], options: ArenaOptions, elo?: number): EngineSpec {
  const { movetime, nodes, depth, stockfish, each = [] } = options;
  const tc = options.tc ?? (hasLimits({ movetime, nodes, depth }) ? undefined : DEFAULT_TC);
  const defaults: EngineDefaults = {
    ferz: ferzCommand(),
    limits: {
      tc: tc === undefined ? undefined : valid(`--tc ${tc}`, parseTimeControl(tc)),
      movetime,
      nodes,
      depth,
    },
    stockfish,
    elo,
  };
  const keyOf = (word: string): string => word.split("=")[0].toLowerCase();
  const shared = each.filter((word) => !words.some((own) => keyOf(own) === keyOf(word)));
  const spec = parseEngineSpec([...words, ...shared], defaults);
  const place = options.engines.indexOf(words) + 1;
  return options.enginesFile && place > 0
    ? valid(`${options.enginesFile}: engine ${place}`, spec)
    : orFail(spec);
}

/** The words after a flag such as `--sprt`, which may also come as one word with commas or spaces. */
export function parsedSettings<T>(
  flag: string,
  words: Settings,
  parse: (words: string[]) => Result<T, string>,
): T {
  return valid(flag, parse(words === true ? [] : words.flatMap((word) => word.trim().split(/[\s,]+/))));
}

export function settingsOf(options: ArenaOptions): MatchSettings {
  const { book, order, plies, margin, patience, maxMoves, pgn, chess960 = false } = options;
  if (book && pgn && resolve(book) === resolve(pgn)) fail("--pgn names the book; choose another file");
  const draw = options.draw && parsedSettings("--draw", options.draw, parseDrawRule);
  const resign = options.resign && parsedSettings("--resign", options.resign, parseResignRule);
  return {
    format: options.format ?? "round-robin",
    games: options.games ?? (options.sprt ? 20_000 : 20),
    rules: { chess960, margin, patience: 1000 * patience, draw, resign, maxMoves },
    book: { file: book, order, plies },
    seed: options.seed ?? randomInt(2 ** 32),
    concurrency: options.concurrency ?? Math.min(2, availableParallelism()),
    sprt: options.sprt && parsedSettings("--sprt", options.sprt, parseSprt),
    pgn: pgn && resolve(pgn),
  };
}
