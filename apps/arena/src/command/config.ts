// `--config`: a JSON object whose keys are the command's options. Each value is checked as if it had been typed.
import { delimiter, dirname, resolve } from "node:path";
import { fail, orFail } from "@ferz/command/exit";
import { readText } from "@ferz/command/files";
import { isFile } from "@ferz/uci/client";
import type { Command, Option } from "commander";
import { parseJson } from "../files/json";

const PATH_OPTIONS = ["book", "params", "pgn", "log", "out", "stockfish", "base", "candidate"];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** For a list like the PATH. */
export const resolveFolders = (folders: string, from: string): string =>
  folders
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => resolve(from, folder))
    .join(delimiter);

/** Flags on the command line win. Returns the words of each of the file's engines. */
export async function applyConfig(command: Command, file: string): Promise<string[][]> {
  const { engines = [], ...settings } = parseConfig(await readText(file), file);
  const locate = (path: string): string => resolve(dirname(file), path);

  for (const [key, value] of Object.entries(settings)) {
    const option = command.options.find(
      (known) => known.name().replaceAll("-", "") === key.replace(/[-_]/g, "").toLowerCase(),
    );
    if (!option || ["config", "resume", "engine"].includes(option.name()))
      fail(`${file}: "${key}" is not a setting of this command`);
    const name = option.attributeName();
    if (value === null || value === false || command.getOptionValueSource(name) === "cli") continue;
    try {
      const checked = checkedValue(option, value);
      command.setOptionValueWithSource(
        name,
        name === "tb"
          ? resolveFolders(String(checked), dirname(file))
          : PATH_OPTIONS.includes(name)
            ? locate(String(checked))
            : checked,
        "config",
      );
    } catch (error) {
      fail(`${file}: "${key}": ${(error as Error).message}`);
    }
  }

  if (!Array.isArray(engines)) fail(`${file}: "engines" must be a list`);
  return engines.map((engine) => wordsOf(locateEngine(engine, locate)));
}

/** A name that is no file beside the config, such as `stockfish`, is left to be looked up. */
function locateEngine(engine: unknown, locate: (path: string) => string): unknown {
  if (typeof engine === "string" && !engine.includes("=")) return locateEngine({ cmd: engine }, locate);
  if (!isObject(engine)) return engine;
  // Arguments may be paths too.
  const { cmd, dir = engine.args ? "." : undefined } = engine;
  if (typeof dir === "string") return { ...engine, dir: locate(dir) };
  return typeof cmd === "string" && isFile(locate(cmd)) ? { ...engine, cmd: locate(cmd) } : engine;
}

function parseConfig(text: string, file: string): Record<string, unknown> {
  const config = orFail(parseJson(text, file));
  return isObject(config) ? config : fail(`${file}: expected a JSON object`);
}

function checkedValue(option: Option, value: unknown): unknown {
  if (value === true && !option.required) return true;
  if (option.isBoolean()) fail("Expected true or false.");
  if (option.variadic) return wordsOf(value);
  if (typeof value !== "string" && typeof value !== "number") fail("Expected a string or a number.");
  return option.parseArg ? option.parseArg(String(value), undefined) : String(value);
}

/** As typed after a flag: `{"args": ["a"], "options": {"Hash": 8}}` is `arg=a option.Hash=8`. */
function wordsOf(value: unknown): string[] {
  if (!isObject(value)) return [value].flat().map(String);
  return Object.entries(value).flatMap(([key, inner]) => {
    if (inner === null) return [];
    if (key === "options") return wordsOf(inner).map((word) => `option.${word}`);
    return [inner]
      .flat()
      .map((item) => `${key === "args" ? "arg" : key}=${isObject(item) ? JSON.stringify(item) : item}`);
  });
}
