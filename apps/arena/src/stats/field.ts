// Ratings for a field of engines: those under which all the games together are likeliest (Bradley and Terry's model).
import { sum } from "simple-statistics";
import type { FittedRating, PairingStanding } from "../record/standings";
import { Z_95 } from "./elo";
import { sampleOf } from "./sample";
import { pointsOf } from "./verdict";

/** The fit works in natural logarithms of the odds. */
const ELO_PER_UNIT = 400 / Math.LN10;
/** Of a pair's mean score, if each of its games is the toss of a coin. */
const COIN_VARIANCE = 1 / 8;
const MOST_STEPS = 100;

/** Each pairing counts one drawn game more than it played, which keeps the rating of a clean sweep finite. */
export function fitRatings(engines: number, pairings: readonly PairingStanding[]): FittedRating[] {
  let ratings = new Array<number>(engines).fill(0);
  // Newton's method, in steps short enough not to overshoot.
  for (let step = 0; step < MOST_STEPS; step++) {
    const change = sensitivities(ratings, pairings).map((slopes) =>
      sum(pairings.map((pairing, at) => slopes[at] * surplusOf(pairing, ratings))),
    );
    const length = Math.hypot(...change);
    ratings = ratings.map((rating, engine) => rating + change[engine] / Math.max(1, length));
    if (length < 1e-6) break;
  }

  const variances = pairings.map(varianceOfPoints);
  return sensitivities(ratings, pairings).map((slopes, engine) => ({
    value: ELO_PER_UNIT * ratings[engine],
    error: ELO_PER_UNIT * Z_95 * Math.sqrt(sum(slopes.map((slope, at) => slope ** 2 * variances[at]))),
  }));
}

const expectedScore = ({ first, second }: PairingStanding, ratings: readonly number[]): number =>
  1 / (1 + Math.exp(ratings[second] - ratings[first]));

/** The first engine's points beyond those that the ratings expect. */
const surplusOf = (pairing: PairingStanding, ratings: readonly number[]): number =>
  pointsOf(pairing) + 0.5 - (pairing.games + 1) * expectedScore(pairing, ratings);

/** By engine and pairing: how far one more point for the pairing's first engine would move that engine's rating. */
function sensitivities(ratings: readonly number[], pairings: readonly PairingStanding[]): number[][] {
  // Games show only differences. Starting from ones makes the matrix invertible, and holds the mean at 0.
  const information = ratings.map(() => ratings.map(() => 1));
  for (const pairing of pairings) {
    const score = expectedScore(pairing, ratings);
    const weight = (pairing.games + 1) * score * (1 - score);
    for (const row of [pairing.first, pairing.second])
      for (const column of [pairing.first, pairing.second])
        information[row][column] += row === column ? weight : -weight;
  }
  return inverse(information).map((row) => pairings.map(({ first, second }) => row[first] - row[second]));
}

/** By Gauss-Jordan elimination. The matrix is positive definite, so no rows need swapping. */
function inverse(matrix: readonly number[][]): number[][] {
  let rows = matrix.map((row, at) => [...row, ...row.map((_, column) => (column === at ? 1 : 0))]);
  for (const pivot of matrix.keys()) {
    const unit = rows[pivot].map((entry) => entry / rows[pivot][pivot]);
    rows = rows.map((row, at) =>
      at === pivot ? unit : row.map((entry, column) => entry - row[pivot] * unit[column]),
    );
  }
  return rows.map((row) => row.slice(matrix.length));
}

/** From the spread of its pairs, as every error bar is. One pair of coin tosses keeps it above zero. */
function varianceOfPoints({ games, pentanomial }: PairingStanding): number {
  const { size, variance } = sampleOf(pentanomial);
  const spread = ((size > 0 ? size * variance : 0) + COIN_VARIANCE) / (size + 1);
  return 2 * (games + 1) * spread;
}
