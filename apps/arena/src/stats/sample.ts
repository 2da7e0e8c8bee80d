import { sum } from "simple-statistics";

/** How often each score came, from none to full: three counts for single games, five for pairs. */
export type Counts = readonly number[];

/** Scores run from 0 to 1. */
export interface Sample {
  readonly size: number;
  readonly gamesEach: number;
  readonly scores: readonly number[];
  readonly shares: readonly number[];
  readonly mean: number;
  readonly variance: number;
}

/** Turns a distance from one half, in standard deviations of a game's score, into normalized Elo. */
export const NORMALIZED_ELO_SCALE = 800 / Math.LN10;

export function sampleOf(counts: Counts): Sample {
  const size = sum([...counts]);
  const scores = counts.map((_, index) => index / (counts.length - 1));
  const shares = counts.map((count) => count / size);
  const mean = sum(shares.map((share, index) => share * scores[index]));
  const variance = sum(shares.map((share, index) => share * (scores[index] - mean) ** 2));
  return { size, gamesEach: (counts.length - 1) / 2, scores, shares, mean, variance };
}

export const eloOfScore = (score: number): number => 400 * Math.log10(score / (1 - score));

export const scoreOfElo = (elo: number): number => 1 / (1 + 10 ** (-elo / 400));
