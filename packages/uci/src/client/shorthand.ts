import { realpathSync } from "node:fs";
import { isSea } from "node:sea";
import { ok, type Result } from "@ferz/types";
import { commandFor, findStockfish } from "./locate";
import type { EngineCommand } from "./spawn";

/** Starts the running `ferz` command again, to speak UCI. An executable has its script inside it. */
export const ferzCommand = (): EngineCommand => ({
  command: process.execPath,
  args: isSea() ? [] : [realpathSync(process.argv[1])],
});

/** The engine that a user names: `ferz`, `stockfish`, a path, or a program on the PATH. */
export function findEngine(name: string, stockfishPath?: string): Result<EngineCommand, string> {
  switch (name.toLowerCase()) {
    case "ferz":
      return ok(ferzCommand());
    case "stockfish":
      return findStockfish(stockfishPath);
    default:
      return ok(commandFor(name));
  }
}
