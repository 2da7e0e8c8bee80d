import { statSync } from "node:fs";
import { resolve } from "node:path";
import { err, ok, type Result } from "@ferz/types";
import { commandFor, type EngineCommand, findStockfish, isFile } from "@ferz/uci/client";
import { parseArgsStringToArgv } from "string-argv";
import type { EngineSpec, OptionSetting } from "./engine";
import { choiceField, countField, numberField, parseFields, splitField, textField } from "./fields";
import { hasLimits, type Limits, parseClock, type TimeControl } from "./limits";

export interface EngineDefaults {
  /** What the shorthand `ferz` runs. */
  readonly ferz: EngineCommand;
  /** The path and strength of the shorthand `stockfish`. */
  readonly stockfish?: string;
  readonly elo?: number;
  /** For an engine with no limit of its own. */
  readonly limits: Limits;
}

const FIELDS = {
  cmd: textField,
  name: textField,
  dir: textField,
  proto: choiceField("uci"),
  tc: parseClock,
  movetime: countField(1),
  st: numberField(0.001, 1e9),
  nodes: countField(1),
  depth: countField(1, 1000),
  plies: countField(1, 1000),
  timemargin: countField(0),
  restart: choiceField("on", "off", "auto"),
  ponder: choiceField("on", "off"),
  errors: choiceField("stop", "ignore"),
  elo: countField(0, 5000),
  handicap: numberField(0, 1),
};

/** The words of fastchess and cutechess-cli that mean the same as one of ours. */
const SYNONYMS = new Map([
  ["st", "movetime"],
  ["plies", "depth"],
  ["args", "arg"],
]);

function keyOf(word: string): string {
  const key = splitField(word)[0].toLowerCase();
  return SYNONYMS.get(key) ?? key;
}

/** An engine's words, less those that set what one of `overrides` sets. */
export const withoutOverridden = (words: readonly string[], overrides: readonly string[]): string[] =>
  words.filter((word) => !overrides.some((other) => keyOf(other) === keyOf(word)));

/** An engine's own words, and those for every engine that it does not override. */
export const withShared = (own: readonly string[], shared: readonly string[]): string[] => [
  ...own,
  ...withoutOverridden(shared, own),
];

/** The words after one `--engine`. A first word without `=` is the command. */
export function parseEngineSpec(
  words: readonly string[],
  defaults: EngineDefaults,
): Result<EngineSpec, string> {
  const args: string[] = [];
  const options: OptionSetting[] = [];
  const rest: string[] = [];
  for (const [place, word] of words.entries()) {
    const [key, value] = splitField(word);
    if (/^option\./i.test(key)) options.push([key.slice("option.".length), value ?? ""]);
    else if (key.toLowerCase() === "arg" && value !== undefined) args.push(value);
    else if (key.toLowerCase() === "args" && value !== undefined) args.push(...parseArgsStringToArgv(value));
    else if (/^ponder$/i.test(word) && place > 0) rest.push("ponder=on");
    else rest.push(place === 0 && value === undefined ? `cmd=${word}` : word);
  }
  const fields = parseFields(rest, FIELDS);
  if (!fields.ok) return fields;

  const { cmd, name, dir, elo, handicap, timemargin, restart, ponder, errors } = fields.value;
  if (cmd === undefined) return err("an engine needs cmd=PATH, or the word ferz or stockfish");
  if (dir !== undefined && !statSync(dir, { throwIfNoEntry: false })?.isDirectory())
    return err(`dir=${dir} is not a directory`);
  const limits = limitsOf(fields.value, defaults.limits);
  if (!limits.ok) return limits;

  const program = locate(cmd, dir, defaults);
  if (!program.ok) return program;
  const command = {
    command: program.value.command,
    args: [...(program.value.args ?? []), ...args],
    // Arguments and options may be relative paths, and a match may be resumed from anywhere.
    directory: dir !== undefined || args.length + options.length > 0 ? resolve(dir ?? ".") : undefined,
  };
  return ok({
    command,
    name,
    options,
    limits: limits.value,
    handicap,
    margin: timemargin,
    restart: restart === "on" || undefined,
    ponder: ponder === "on" || undefined,
    ignoreErrors: errors === "ignore" || undefined,
    elo: elo ?? (isStockfish(cmd) ? defaults.elo : undefined),
  });
}

/** A `tc` of null is `tc=inf`. */
type LimitFields = Omit<Limits, "tc"> & {
  readonly tc?: TimeControl | null;
  readonly st?: number;
  readonly plies?: number;
};

function limitsOf(
  { tc, movetime, st, nodes, depth, plies }: LimitFields,
  usual: Limits,
): Result<Limits, string> {
  if (st && movetime) return err("st= and movetime= set the same limit: keep one");
  if (plies && depth) return err("plies= and depth= set the same limit: keep one");
  const own = {
    tc: tc ?? undefined,
    movetime: st ? Math.round(1000 * st) : movetime,
    nodes,
    depth: depth ?? plies,
  };
  const limits = hasLimits(own) ? own : tc === null ? { ...usual, tc: undefined } : usual;
  if (!hasLimits(limits)) return err("with tc=inf an engine needs another limit: nodes=, depth= or st=");
  if (limits.tc && limits.movetime) return err("an engine can have a clock (tc) or a movetime, but not both");
  return ok(limits);
}

const isStockfish = (cmd: string): boolean => cmd.toLowerCase() === "stockfish";

function locate(
  cmd: string,
  dir: string | undefined,
  defaults: EngineDefaults,
): Result<EngineCommand, string> {
  if (dir !== undefined && isFile(resolve(dir, cmd))) return ok(commandFor(resolve(dir, cmd)));
  if (cmd.toLowerCase() === "ferz") return ok(defaults.ferz);
  return isStockfish(cmd) ? findStockfish(defaults.stockfish) : ok(commandFor(cmd));
}
