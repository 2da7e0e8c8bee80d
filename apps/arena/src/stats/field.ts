// Ratings for a field of engines: those under which all the games together are likeliest (Bradley and Terry's model).
import { sum } from "simple-statistics";
import type { Pairing } from "../record/schedule";
import type { FittedRating, Performance } from "../record/standings";
import { Z_95 } from "./elo";
import { laplacianSolver, type Solver } from "./laplacian";
import { type Counts, sampleOf } from "./sample";

/** All the games between two engines, from the side of `first`. */
export interface Played extends Pairing, Pick<Performance, "games" | "wins" | "draws" | "pentanomial"> {
  /** In place of `pentanomial`, for games that did not come in pairs. */
  readonly counts?: Counts;
}

/** The same, with its virtual draws. */
interface Encounter extends Pairing {
  readonly games: number;
  readonly points: number;
  /** Their spread gives the error. */
  readonly counts: Counts;
}

/** The fit works in natural logarithms of the odds. */
const ELO_PER_UNIT = 400 / Math.LN10;
/** Of a game's score, if it is the toss of a coin. */
const COIN_VARIANCE = 1 / 4;
const MOST_STEPS = 100;
/** In the gap between two engines that met. */
const LONGEST_STEP = 1;

/** The encounters must link all the engines. Ratings are counted from the engine `anchor`, or else from their mean. */
export function fitRatings(engines: number, played: readonly Played[], anchor?: number): FittedRating[] {
  const encounters = withVirtualDraws(engines, played);
  const ratings = new Float64Array(engines);
  const expected = ({ first, second }: Pairing): number =>
    1 / (1 + Math.exp(ratings[second] - ratings[first]));
  /** Gives how far each engine's rating would move, if it scored so many points more. */
  const sensitivity = (): Solver =>
    laplacianSolver(
      engines,
      encounters,
      encounters.map((met) => met.games * expected(met) * (1 - expected(met))),
    );

  // Newton's method, in steps short enough not to overshoot.
  for (let step = 0; step < MOST_STEPS; step++) {
    const surplus = new Float64Array(engines);
    for (const met of encounters) {
      const points = met.points - met.games * expected(met);
      surplus[met.first] += points;
      surplus[met.second] -= points;
    }
    const change = sensitivity()(surplus);
    const longest = encounters.reduce(
      (most, { first, second }) => Math.max(most, Math.abs(change[first] - change[second])),
      0,
    );
    for (const engine of ratings.keys())
      ratings[engine] += change[engine] / Math.max(1, longest / LONGEST_STEP);
    if (longest < 1e-6) break;
  }

  const solve = sensitivity();
  const variances = encounters.map(varianceOfPoints);
  const origin = ratings.map((_, engine) => (anchor === undefined ? 1 / engines : Number(engine === anchor)));
  const zero = sum([...origin.map((share, engine) => share * ratings[engine])]);
  return Array.from(ratings, (rating, engine) => {
    const slopes = solve(origin.map((share, other) => Number(other === engine) - share));
    const variance = encounters.reduce(
      (total, { first, second }, at) => total + (slopes[first] - slopes[second]) ** 2 * variances[at],
      0,
    );
    return { value: ELO_PER_UNIT * (rating - zero), error: ELO_PER_UNIT * Z_95 * Math.sqrt(variance) };
  });
}

/**
 * Keeps the rating of a clean sweep finite. An encounter gets at most one draw, and an engine with many opponents
 * shares about two among them, since more would pull a field of short encounters together.
 */
function withVirtualDraws(engines: number, played: readonly Played[]): Encounter[] {
  const opponents = new Uint32Array(engines);
  for (const { first, second } of played) for (const engine of [first, second]) opponents[engine]++;
  return played.map(({ first, second, games, wins, draws, pentanomial, counts = pentanomial }) => {
    const virtual = Math.min(1, 2 / Math.min(opponents[first], opponents[second]));
    return { first, second, games: games + virtual, points: wins + (draws + virtual) / 2, counts };
  });
}

/** One sample of coin tosses keeps it above zero. */
function varianceOfPoints({ games, counts }: Encounter): number {
  const { size, gamesEach, variance } = sampleOf(counts);
  return (games * ((size > 0 ? size * gamesEach * variance : 0) + COIN_VARIANCE)) / (size + 1);
}
