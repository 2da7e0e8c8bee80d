import { statSync } from "node:fs";
import { resolve } from "node:path";
import { err, ok, type Result } from "@ferz/types";
import { commandFor, type EngineCommand, findStockfish, isFile } from "@ferz/uci/client";
import { countField, numberField, parseFields, splitField, textField } from "./fields";
import { hasLimits, type Limits, parseTimeControl } from "./limits";

export type OptionSetting = readonly [name: string, value: string];

/** An engine as the user asked for it, before it has been started. */
export interface EngineSpec {
  readonly command: EngineCommand;
  readonly name?: string;
  readonly options: readonly OptionSetting[];
  readonly limits: Limits;
  readonly elo?: number;
  /** The share of its moves that are made at random. */
  readonly handicap?: number;
}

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
  tc: parseTimeControl,
  movetime: countField(1),
  nodes: countField(1),
  depth: countField(1, 1000),
  elo: countField(0, 5000),
  handicap: numberField(0, 1),
};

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
    else rest.push(place === 0 && value === undefined ? `cmd=${word}` : word);
  }
  const fields = parseFields(rest, FIELDS);
  if (!fields.ok) return fields;

  const { cmd, name, dir, elo, handicap, ...own } = fields.value;
  if (cmd === undefined) return err("an engine needs cmd=PATH, or the word ferz or stockfish");
  if (dir !== undefined && !statSync(dir, { throwIfNoEntry: false })?.isDirectory())
    return err(`dir=${dir} is not a directory`);
  const limits = hasLimits(own) ? own : defaults.limits;
  if (limits.tc && limits.movetime) return err("an engine can have a clock (tc) or a movetime, but not both");

  const program = locate(cmd, dir, defaults);
  if (!program.ok) return program;
  const command = {
    command: program.value.command,
    args: [...(program.value.args ?? []), ...args],
    // Arguments may be relative paths, and a match may be resumed from anywhere.
    directory: dir !== undefined || args.length > 0 ? resolve(dir ?? ".") : undefined,
  };
  return ok({
    command,
    name,
    options,
    limits,
    handicap,
    elo: elo ?? (isStockfish(cmd) ? defaults.elo : undefined),
  });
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
