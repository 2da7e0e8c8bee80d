import { err, ok, type Result } from "@ferz/types";
import { type BookChoice, type ChosenOpenings, chooseOpenings } from "../book/choose";
import type { Opening } from "../book/opening";
import type { MatchInfo, SprtSettings } from "../events";
import { pairingsOf } from "../schedule";
import type { TrafficLog } from "../store/traffic-log";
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
  /** Any warning fails the run. */
  readonly strict?: boolean;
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

const ODD_TUNE = "a tune plays pairs of games, so --games must be even";

/** Checks the engines, their options and the openings to be played. */
export async function planMatch(
  engines: readonly EngineSpec[],
  settings: MatchSettings,
  log?: TrafficLog,
): Promise<Result<MatchPlan, string>> {
  if (settings.sprt && engines.length !== 2) return err("an SPRT needs exactly two engines");
  if (settings.tune && settings.games % 2 === 1) return err(ODD_TUNE);
  const [entrants, chosen] = await Promise.all([enter(engines, settings.rules, log), openingsFor(settings)]);
  if (!entrants.ok) return entrants;
  if (!chosen.ok) return chosen;
  return ok({ startedAt: new Date().toISOString(), settings, entrants: entrants.value, ...chosen.value });
}

const roundsOf = ({ games }: MatchSettings): number => Math.ceil(games / 2);

const openingsFor = (settings: MatchSettings): Promise<Result<ChosenOpenings, string>> =>
  chooseOpenings(settings.book, roundsOf(settings), settings.seed, settings.rules.chess960);

/** The same match with more games. Its rounds keep their openings, and the new ones get others while the book lasts. */
export async function extendPlan(plan: MatchPlan, games: number): Promise<Result<MatchPlan, string>> {
  if (games < plan.settings.games)
    return err(`--games is the new total, so it must be above the ${plan.settings.games} already planned`);
  if (plan.settings.tune && games % 2 === 1) return err(ODD_TUNE);
  const settings = { ...plan.settings, games };
  const bookRanOut = plan.openings.length < roundsOf(plan.settings);
  if (bookRanOut || plan.openings.length === roundsOf(settings)) return ok({ ...plan, settings });

  const chosen = await openingsFor(settings);
  if (!chosen.ok) return err(`more games need more openings, but ${chosen.error}`);
  if (chosen.value.book.sha256 !== plan.book.sha256)
    return err(
      `${plan.book.name} has changed since the match began; put back the book with SHA-256 ${plan.book.sha256}`,
    );
  const keyOf = ({ fen, moves }: Opening): string => `${fen} ${moves}`;
  const held = new Set(plan.openings.map(keyOf));
  const fresh = chosen.value.openings.filter((opening) => !held.has(keyOf(opening)));
  return ok({ ...plan, settings, openings: [...plan.openings, ...fresh].slice(0, roundsOf(settings)) });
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
    strict: settings.strict,
    parameters: settings.tune?.parameters,
  };
}
