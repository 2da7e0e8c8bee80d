import * as v from "valibot";
import { BOOK, BOOK_CHOICE } from "../book/choose";
import { OPENING } from "../book/opening";
import { FORMAT, type MatchInfo, SPRT, TUNE } from "../record/match";
import { pairingsOf } from "../record/schedule";
import { count, flag, listOf, several, struct, type TypeOf, text, timestamp } from "../record/shape";
import { ENTRANT } from "./engine";
import { RULES } from "./rules";

export const MATCH_SETTINGS = struct({
  format: FORMAT,
  /** For each pairing. */
  games: several,
  rules: RULES,
  book: BOOK_CHOICE,
  seed: count,
  concurrency: v.pipe(several, v.maxValue(1024)),
  sprt: v.optional(SPRT),
  tune: v.optional(TUNE),
  /** A file to add the games to. */
  pgn: v.optional(text),
  /** The PGN gives each search's node count. */
  pgnNodes: flag,
  /** An SPRT or a tune goes on after an engine breaks down. */
  recover: flag,
  /** Any warning or fault fails the run. */
  strict: flag,
});
export type MatchSettings = TypeOf<typeof MATCH_SETTINGS>;

/** All that is needed to play a match or to go on with it. It is saved as it stands. */
export const MATCH_PLAN = struct({
  startedAt: timestamp,
  settings: MATCH_SETTINGS,
  entrants: listOf(ENTRANT, 2),
  book: BOOK,
  /** One for each round. If they run out, they are played again. */
  openings: listOf(OPENING, 1),
});
export type MatchPlan = TypeOf<typeof MATCH_PLAN>;

export function infoOf({ startedAt, settings, entrants, book }: MatchPlan): MatchInfo {
  return {
    engines: entrants.map(({ name, id, sha256, setup }) => ({ name, id, sha256, setup })),
    format: settings.format,
    plannedGames: settings.games * pairingsOf(entrants.length, settings.format).length,
    chess960: settings.rules.chess960,
    book: book.name,
    seed: settings.seed,
    startedAt,
    strict: settings.strict,
    parameters: settings.tune?.parameters,
  };
}
