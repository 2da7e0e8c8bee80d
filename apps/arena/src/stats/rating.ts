import { sum } from "simple-statistics";
import { bisect } from "./bisect";
import { Z_95 } from "./elo";
import { scoreOfElo } from "./sample";

export interface RatedResult {
  /** The opponent's rating. */
  readonly elo: number;
  readonly games: number;
  readonly points: number;
}

/** An end is null where the results set no limit, and the value is null if either is. */
export interface Rating {
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

const LOWEST = -2000;
const HIGHEST = 7000;

/** The rating at which the points scored are the points expected. */
export function likeliestRating(results: readonly RatedResult[]): number {
  const surplus = (rating: number): number =>
    sum(results.map(({ elo, games, points }) => points - games * scoreOfElo(rating - elo)));
  return bisect(LOWEST, HIGHEST, (rating) => surplus(rating) > 0);
}

/** With its 95% likelihood interval. Draws count as half a win and half a loss, which errs on the wide side. */
export function ratingOf(results: readonly RatedResult[]): Rating {
  const logLikelihood = (rating: number): number =>
    sum(
      results.map(
        ({ elo, games, points }) =>
          points * Math.log(scoreOfElo(rating - elo)) + (games - points) * Math.log(scoreOfElo(elo - rating)),
      ),
    );
  const best = likeliestRating(results);
  const isPlausible = (rating: number): boolean =>
    logLikelihood(best) - logLikelihood(rating) < Z_95 ** 2 / 2;
  const low = results.some(({ points }) => points > 0)
    ? bisect(LOWEST, best, (rating) => !isPlausible(rating))
    : null;
  const high = results.some(({ points, games }) => points < games)
    ? bisect(best, HIGHEST, isPlausible)
    : null;
  return { value: low === null || high === null ? null : best, low, high };
}
