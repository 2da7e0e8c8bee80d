import { err, ok, type Result } from "@ferz/types";
import { type ChosenOpenings, chooseOpenings } from "../book/choose";
import type { Opening } from "../book/opening";
import type { TrafficLog } from "../files/traffic-log";
import { enter } from "../play/entry";
import { Tablebases } from "../play/tablebases";
import type { EngineSpec } from "../settings/engine";

import type { MatchPlan, MatchSettings } from "../settings/plan";

const ODD_TUNE = "a tune plays pairs of games, so --games must be even";

/** Checks the engines, their options and the openings to be played. */
export async function planMatch(
  engines: readonly EngineSpec[],
  settings: MatchSettings,
  log?: TrafficLog,
): Promise<Result<MatchPlan, string>> {
  if (settings.sprt && engines.length !== 2) return err("an SPRT needs exactly two engines");
  if (settings.tune && settings.games % 2 === 1) return err(ODD_TUNE);
  const tablebases = await Tablebases.open(settings.rules.tablebases);
  if (!tablebases.ok) return tablebases;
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
