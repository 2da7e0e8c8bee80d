import { needsChess960 } from "@ferz/board";
import { outcomeOf, stagesOf } from "@ferz/movegen";
import {
  describePgnError,
  formatPgn,
  isChess960Pgn,
  type PgnEntry,
  parseResult,
  pgnOf,
  readPgn,
  replayPgn,
  resultOf,
} from "@ferz/notation";
import { gameOf, stateOf } from "./state";
import type { GameState, PgnGame, Tags } from "./types";

/** Every game in the text. A bad game has an `error` that names it and its line, and spoils no other. */
export function fromPgn(text: string): PgnGame[] {
  return readPgn(text).map((entry) => replayEntry(entry));
}

export function replayEntry(entry: PgnEntry, file?: string): PgnGame {
  if (!entry.ok) return { error: describePgnError(entry.error, file) };
  const pgn = entry.value;
  const game = replayPgn(pgn);
  if (!game.ok) return { error: describePgnError(game.error, file) };
  const chess960 = isChess960Pgn(pgn) || needsChess960(stagesOf(game.value)[0].position);
  return {
    state: stateOf(game.value, chess960),
    tags: { ...Object.fromEntries(pgn.tags), Result: pgn.result },
  };
}

/** The result is the board's, unless a `Result` tag gives one, as after a resignation. */
export function toPgn(state: GameState, tags: Tags = {}): string {
  const game = gameOf(state);
  // The start is the state's to tell.
  const {
    FEN: _fen,
    SetUp: _setUp,
    ...own
  } = state.chess960 ? ({ ...tags, Variant: "Chess960" } as Tags) : tags;
  const given = parseResult(tags.Result ?? "*") ?? "*";
  const result = given === "*" ? resultOf(outcomeOf(game)) : given;
  const texts = Object.entries(own).map(([name, value]) => [name, String(value ?? "?")] as const);
  return formatPgn(pgnOf(game, texts, result));
}
