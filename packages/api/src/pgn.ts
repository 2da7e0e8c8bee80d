import { describePgnError, formatTree, type PgnEntry, playMainLine, readPgn, startOf } from "@ferz/notation";
import { stateOf } from "./state";
import { createTree } from "./tree";
import type { GameState, PgnGame, Tags } from "./types";

/** Every game in the text. A bad game has an `error` that names it and its line, and spoils no other. */
export function fromPgn(text: string): PgnGame[] {
  return readPgn(text).map((entry) => replayEntry(entry));
}

export function replayEntry(entry: PgnEntry, file?: string): PgnGame {
  if (!entry.ok) return { error: describePgnError(entry.error, file) };
  const pgn = entry.value;
  const start = startOf(pgn);
  if (!start.ok) return { error: describePgnError(start.error, file) };
  const game = playMainLine(pgn, start.value.position, { nullMoves: true });
  if (!game.ok) return { error: describePgnError(game.error, file) };
  return {
    state: stateOf(game.value, start.value.chess960),
    tags: { ...Object.fromEntries(pgn.tags), Result: pgn.result },
  };
}

/** The result is the board's, unless a `Result` tag gives one, as after a resignation. */
export const toPgn = (state: GameState, tags?: Tags): string => formatTree(createTree(state, tags));
