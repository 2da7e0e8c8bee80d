import { err, ok, type Result } from "@ferz/types";
import { type BookChoice, chooseOpenings } from "../book/choose";
import type { Opening } from "../book/opening";
import type { MatchInfo, SprtSettings } from "../events";
import { pairingsOf } from "../schedule";
import type { TuneSettings } from "../tune/spsa";
import type { EngineSpec } from "./engine-spec";
import { type Entrant, enter } from "./entrant";
import type { Rules } from "./rules";

export interface MatchSettings {
  readonly format: MatchInfo["format"];
  /** For each pairing. */
  readonly games: number;
  readonly rules: Rules;
  readonly book: BookChoice;
  readonly seed: number;
  readonly concurrency: number;
  readonly sprt?: SprtSettings;
  readonly tune?: TuneSettings;
  /** A file to add the games to. */
  readonly pgn?: string;
}

/** All that is needed to play a match or to go on with it. It is saved as it stands. */
export interface MatchPlan {
  readonly startedAt: string;
  readonly settings: MatchSettings;
  readonly entrants: readonly Entrant[];
  readonly book: { readonly name: string; readonly sha256: string };
  /** One for each round. If they run out, they are played again. */
  readonly openings: readonly Opening[];
}

/** Checks the engines, their options and the openings to be played. */
export async function planMatch(
  engines: readonly EngineSpec[],
  settings: MatchSettings,
): Promise<Result<MatchPlan, string>> {
  if (settings.sprt && engines.length !== 2) return err("an SPRT needs exactly two engines");
  const [entrants, chosen] = await Promise.all([
    enter(engines, settings.rules),
    chooseOpenings(settings.book, Math.ceil(settings.games / 2), settings.seed, settings.rules.chess960),
  ]);
  if (!entrants.ok) return entrants;
  if (!chosen.ok) return chosen;
  return ok({ startedAt: new Date().toISOString(), settings, entrants: entrants.value, ...chosen.value });
}

export function infoOf({ startedAt, settings, entrants, book }: MatchPlan): MatchInfo {
  return {
    engines: entrants.map(({ name, id, sha256, setup }) => ({ name, id, sha256, setup })),
    format: settings.format,
    plannedGames: settings.games * pairingsOf(entrants.length, settings.format).length,
    chess960: settings.rules.chess960,
    book: book.name,
    seed: settings.seed,
    startedAt,
    parameters: settings.tune?.parameters,
  };
}
