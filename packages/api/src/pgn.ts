import { describePgnError, formatTree, type PgnEntry, playMainLine, readPgn, startOf } from "@ferz/notation";
import { stateOf } from "./state";
import { createTree } from "./tree";
import type { GameState, PgnGame, Tags } from "./types";

/** Every game in the text. A bad game has an `error` that names it and its line, and spoils no other. */
export function fromPgn(text: string): PgnGame[] {
  return readPgn(text).map(replayEntry);
}

function replayEntry(entry: PgnEntry): PgnGame {
  if (!entry.ok) return { error: describePgnError(entry.error) };
  const pgn = entry.value;
  const start = startOf(pgn);
  if (!start.ok) return { error: describePgnError(start.error) };
  const game = playMainLine(pgn, start.value.position, { nullMoves: true });
  if (!game.ok) return { error: describePgnError(game.error) };
  return {
    state: stateOf(game.value, start.value.chess960),
    tags: { ...Object.fromEntries(pgn.tags), Result: pgn.result },
  };
}

/** The result is the board's, unless a `Result` tag gives one, as after a resignation. */
export const toPgn = (state: GameState, tags?: Tags): string => formatTree(createTree(state, tags));
