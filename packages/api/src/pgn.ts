import { describePgnError, formatTree, type PgnEntry, playPgn, readPgn } from "@ferz/notation";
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
  const read = playPgn(pgn, { nullMoves: true });
  if (!read.ok) return { error: describePgnError(read.error) };
  const { game, chess960, warnings } = read.value;
  return {
    state: stateOf(game, chess960),
    tags: { ...Object.fromEntries(pgn.tags), Result: pgn.result },
    ...(warnings.length > 0 && { warnings: warnings.map((warning) => describePgnError(warning)) }),
  };
}

/** The result is the board's, unless a `Result` tag gives one, as after a resignation. */
export const toPgn = (state: GameState, tags?: Tags): string => formatTree(createTree(state, tags));
