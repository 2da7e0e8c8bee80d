import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { fail, orFail } from "@ferz/command/exit";
import type { Result } from "@ferz/types";
import { ferzCommand } from "@ferz/uci/client";
import type { Command } from "commander";
import type { EngineSpec } from "../settings/engine";
import { type EngineDefaults, parseEngineSpec, withShared } from "../settings/engine-spec";
import { hasLimits, parseClock } from "../settings/limits";
import type { MatchSettings } from "../settings/plan";
import { parseDrawRule, parseResignRule, parseSprt, type TablebaseRule } from "../settings/rules";
import { isOwnName } from "../store/directory";
import { applyConfig, resolveFolders } from "./config";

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
  readonly skipPerft?: boolean;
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
  readonly start?: number;
  readonly draw?: Settings;
  readonly resign?: Settings;
  readonly maxMoves?: number;
  readonly tb?: string;
  readonly tbPieces?: number;
  readonly tbIgnoreFifty?: boolean;
  readonly tbResults?: TablebaseRule["results"];
  readonly pgn?: string;
  readonly pgnNodes?: boolean;
  readonly recover?: boolean;
  readonly out?: string;
  readonly resume?: string;
  readonly watch?: number | true;
  readonly log?: string;
  readonly strict?: boolean;
  readonly json?: boolean;
}

/** A resumed match keeps the settings it began with, all but these. */
const ALLOWED_WITH_RESUME = ["resume", "json", "concurrency", "watch", "log", "games", "recover"];

const DEFAULT_TC = "2+0.05";

const givenTo = (command: Command | null): string[] =>
  command?.options
    .filter((option) => command.getOptionValueSource(option.attributeName()) === "cli")
    .map((option) => option.name()) ?? [];

export function refuseMisplaced(command: Command): void {
  const [misplaced] = givenTo(command.parent);
  if (misplaced) fail(`put --${misplaced} after "${command.name()}"`);
}

export async function optionsOf(command: Command): Promise<ArenaOptions> {
  refuseMisplaced(command);
  const { config, resume } = command.opts();
  const clash = resume && givenTo(command).find((name) => !ALLOWED_WITH_RESUME.includes(name));
  if (clash) fail(`--${clash} cannot be used with --resume: a match keeps the settings it began with`);

  const configured = config ? await applyConfig(command, config) : [];
  const engines = engineWords(command.parent?.args ?? []);
  const options = command.opts<ArenaOptions>();
  checkFilesDiffer(options);
  return engines.length > 0
    ? { ...options, engines }
    : { ...options, engines: configured, enginesFile: config };
}

/** `--pgn` and `--log` add to their files, which would spoil one that has another use. */
function checkFilesDiffer(options: ArenaOptions): void {
  const uses = new Map<string, string>();
  for (const flag of ["book", "params", "pgn", "log"] as const) {
    const file = options[flag] && resolve(options[flag]);
    if (file && uses.has(file)) fail(`--${flag} names the same file as --${uses.get(file)}; choose another`);
    if (file) uses.set(file, flag);
  }
  const directory = options.out ?? options.resume;
  for (const [file, flag] of uses) {
    const isTaken = directory && dirname(file) === resolve(directory) && isOwnName(basename(file));
    if (isTaken && !(flag === "pgn" && basename(file) === "games.pgn"))
      fail(`--${flag} names a file that the arena writes in ${directory}; choose another`);
  }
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
      tc: tc === undefined ? undefined : (valid(`--tc ${tc}`, parseClock(tc)) ?? undefined),
      movetime,
      nodes,
      depth,
    },
    stockfish,
    elo,
  };
  const spec = parseEngineSpec(withShared(words, each), defaults);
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

function tablebaseRuleOf({
  tb,
  tbPieces,
  tbIgnoreFifty,
  tbResults,
}: ArenaOptions): TablebaseRule | undefined {
  if (tb === undefined)
    return (tbPieces ?? tbIgnoreFifty ?? tbResults)
      ? fail("name the tables to adjudicate by, with --tb")
      : undefined;
  const folders = resolveFolders(tb, ".");
  return { folders, pieces: tbPieces, ignoreFifty: tbIgnoreFifty, results: tbResults ?? "both" };
}

export function settingsOf(options: ArenaOptions): MatchSettings {
  const { book, order, plies, start, margin, patience, maxMoves, pgn, chess960 = false } = options;
  const draw = options.draw && parsedSettings("--draw", options.draw, parseDrawRule);
  const resign = options.resign && parsedSettings("--resign", options.resign, parseResignRule);
  return {
    format: options.format ?? "round-robin",
    games: options.games ?? (options.sprt ? 20_000 : 20),
    rules: {
      chess960,
      margin,
      patience: 1000 * patience,
      draw,
      resign,
      maxMoves,
      tablebases: tablebaseRuleOf(options),
    },
    book: { file: book && resolve(book), order, plies, start },
    seed: options.seed ?? randomInt(2 ** 32),
    concurrency: options.concurrency ?? Math.min(2, availableParallelism()),
    sprt: options.sprt && parsedSettings("--sprt", options.sprt, parseSprt),
    pgn: pgn && resolve(pgn),
    pgnNodes: options.pgnNodes,
    recover: options.recover,
    strict: options.strict,
  };
}
