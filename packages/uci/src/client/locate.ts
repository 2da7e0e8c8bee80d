import { existsSync, readdirSync, statSync } from "node:fs";
import { createRequire as requireFrom } from "node:module";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { isSea } from "node:sea";
import { err, ok, type Result } from "@ferz/types";
import which from "which";
import type { EngineCommand } from "./spawn";

/** Where Debian puts chess engines. Root's PATH leaves it out. */
const GAMES_DIRECTORY = "/usr/games";

const HOW_TO_GET_STOCKFISH = [
  "Stockfish was not found. Get it in one of these ways:",
  "  apt install stockfish, or brew install stockfish",
  "  npm install stockfish, in this directory",
  "  download it from https://stockfishchess.org and pass --stockfish PATH",
].join("\n");

/** An engine's download often unpacks to a directory of the engine's own name. */
export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function findPrograms(name: string): readonly string[] {
  const path = [process.env.PATH, GAMES_DIRECTORY].join(delimiter);
  return which.sync(name, { path, all: true, nothrow: true }) ?? [];
}

/** The Node inside an executable runs only Ferz, so there a script needs an installed one. */
const nodePath = (): string => (isSea() ? (findPrograms("node").at(0) ?? "node") : process.execPath);

/** The command for a path or a program's name, as a user gave it. Scripts run under Node. */
export function commandFor(program: string, args: readonly string[] = []): EngineCommand {
  if (/\.[cm]?js$/i.test(program) && existsSync(program))
    return { command: nodePath(), args: [resolve(program), ...args] };
  const found = findPrograms(program).at(0) ?? (existsSync(program) ? program : undefined);
  return { command: found === undefined ? program : resolve(found), args };
}

/** The lite single-threaded build in the npm package `stockfish`. It is GPL, and only ever runs as a process. */
export function findNpmStockfish(): EngineCommand | undefined {
  const searched = [import.meta.url, join(process.cwd(), "package.json")].flatMap(
    (origin) => requireFrom(origin).resolve.paths("stockfish") ?? [],
  );
  const builds = searched.map((modules) => join(modules, "stockfish", "bin")).find(existsSync);
  const lite = builds && readdirSync(builds).find((file) => file.endsWith("-lite-single.js"));
  return builds && lite ? commandFor(join(builds, lite)) : undefined;
}

/** The given path, else PATH or Debian's games directory, else the npm package. */
export function findStockfish(path?: string): Result<EngineCommand, string> {
  if (path !== undefined)
    return existsSync(path) || findPrograms(path).length > 0
      ? ok(commandFor(path))
      : err(`no Stockfish at ${path}`);
  // npm scripts have the package's launcher on their PATH, ahead of any native build.
  const native = findPrograms("stockfish").find((file) => basename(dirname(file)) !== ".bin");
  const found = native ? commandFor(native) : findNpmStockfish();
  return found ? ok(found) : err(HOW_TO_GET_STOCKFISH);
}
