// Ratings for a field of engines: those under which all the games together are likeliest (Bradley and Terry's model).
import { inverse, Matrix } from "ml-matrix";
import type { FittedRating, PairingStanding } from "../events";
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
  /** The sum, over the pairings, of a weight times the square of the difference between its two engines. */
  const laplacian = (weightOf: (pairing: PairingStanding) => number): Matrix => {
    const matrix = Matrix.zeros(engines, engines);
    for (const pairing of pairings) {
      const weight = weightOf(pairing);
      for (const row of [pairing.first, pairing.second])
        for (const column of [pairing.first, pairing.second])
          matrix.set(row, column, matrix.get(row, column) + (row === column ? weight : -weight));
    }
    return matrix;
  };

  const ratings = Matrix.zeros(engines, 1);
  const expected = ({ first, second }: PairingStanding): number =>
    1 / (1 + Math.exp(ratings.get(second, 0) - ratings.get(first, 0)));
  // Games show only differences. Adding 1 everywhere makes the matrix invertible, and holds the mean at 0.
  const response = (): Matrix =>
    inverse(laplacian((pairing) => (pairing.games + 1) * expected(pairing) * (1 - expected(pairing))).add(1));

  // Newton's method, in steps short enough not to overshoot.
  for (let step = 0; step < MOST_STEPS; step++) {
    const surplus = new Array<number>(engines).fill(0);
    for (const pairing of pairings) {
      const points = pointsOf(pairing) + 0.5 - (pairing.games + 1) * expected(pairing);
      surplus[pairing.first] += points;
      surplus[pairing.second] -= points;
    }
    const change = response().mmul(Matrix.columnVector(surplus));
    const length = change.norm("frobenius");
    ratings.add(change.div(Math.max(1, length)));
    if (length < 1e-6) break;
  }

  const slope = response();
  const covariance = slope.mmul(laplacian(varianceOfPoints)).mmul(slope);
  return ratings.to1DArray().map((rating, engine) => ({
    value: ELO_PER_UNIT * rating,
    error: ELO_PER_UNIT * Z_95 * Math.sqrt(covariance.get(engine, engine)),
  }));
}

/** From the spread of its pairs, as every error bar is. One pair of coin tosses keeps it above zero. */
function varianceOfPoints({ games, pentanomial }: PairingStanding): number {
  const { size, variance } = sampleOf(pentanomial);
  const spread = ((size > 0 ? size * variance : 0) + COIN_VARIANCE) / (size + 1);
  return 2 * (games + 1) * spread;
}
