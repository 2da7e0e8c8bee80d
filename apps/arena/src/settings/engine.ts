import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { EngineCommand } from "@ferz/uci/client";
import * as v from "valibot";
import { ENGINE_INFO } from "../record/match";
import { amount, count, flag, listOf, pairOf, struct, type TypeOf, text } from "../record/shape";
import { LIMITS } from "./limits";

export type OptionSetting = readonly [name: string, value: string];

const ENGINE = {
  command: struct({
    command: text,
    args: v.optional(listOf(text)),
    directory: v.optional(text),
    environment: v.optional(v.record(text, text)),
  }),
  options: listOf<OptionSetting>(pairOf(text)),
  limits: LIMITS,
  /** How many milliseconds it may overstep its time, in place of the match's margin. */
  margin: v.optional(amount),
  /** Each game gets a fresh process. */
  restart: flag,
  /** It thinks on its opponent's time. */
  ponder: flag,
  /** Nothing that it says of its options stops the match. */
  ignoreErrors: flag,
};

/** The share of an engine's moves that are made at random. */
const HANDICAP = amount;

/** An engine as the user asked for it, before it has been started. */
export const ENGINE_SPEC = struct({
  ...ENGINE,
  name: v.optional(text),
  elo: v.optional(count),
  handicap: v.optional(HANDICAP),
});
export type EngineSpec = TypeOf<typeof ENGINE_SPEC>;

/** An engine that has been seen to start and to take its options. */
export const ENTRANT = struct({ ...ENGINE, ...ENGINE_INFO, handicap: HANDICAP });
export type Entrant = TypeOf<typeof ENTRANT>;

const INTERPRETER = /^(?:node|nodejs|bun|deno|python[\d.]*|java|sh|bash)(?:\.exe)?$/i;

/** The file that makes the engine what it is: under an interpreter, that is the script. */
export function buildOf({ command, args = [], directory = "." }: EngineCommand): string {
  const scripts = INTERPRETER.test(basename(command)) ? args.map((arg) => resolve(directory, arg)) : [];
  return (
    scripts.find((file) => file.length < 1000 && statSync(file, { throwIfNoEntry: false })?.isFile()) ??
    command
  );
}
