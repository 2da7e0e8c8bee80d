// The sequential probability ratio test, with each hypothesis at its most likely distribution of scores.
import { sum } from "simple-statistics";
import type { SprtSettings } from "../record/match";
import type { SprtStatus } from "../record/standings";
import { bisect } from "./bisect";
import { type Counts, NORMALIZED_ELO_SCALE, type Sample, sampleOf, scoreOfElo } from "./sample";

/** Stands in for a count of zero, so that no score is impossible. */
const TRACE = 0.001;

export function sprtStatus(counts: Counts, settings: SprtSettings): SprtStatus {
  const llr = logLikelihoodRatio(counts, settings);
  const lowerBound = Math.log(settings.beta / (1 - settings.alpha));
  const upperBound = Math.log((1 - settings.beta) / settings.alpha);
  const accepted = llr >= upperBound ? "H1" : llr <= lowerBound ? "H0" : null;
  return { ...settings, llr, lowerBound, upperBound, accepted };
}

function logLikelihoodRatio(counts: Counts, { elo0, elo1, model }: SprtSettings): number {
  if (counts.every((count) => count === 0)) return 0;
  const sample = sampleOf(counts.map((count) => count || TRACE));
  const likeliest = model === "logistic" ? likeliestWithElo : likeliestWithNormalizedElo;
  const [h0, h1] = [likeliest(sample, elo0), likeliest(sample, elo1)];
  return sample.size * sum(sample.shares.map((share, index) => share * Math.log(h1[index] / h0[index])));
}

function likeliestWithElo({ shares, scores }: Sample, elo: number): number[] {
  return tilt(
    shares,
    scores.map((score) => score - scoreOfElo(elo)),
  );
}

/** The constraint depends on the answer's own spread, so it is refined until it settles. */
function likeliestWithNormalizedElo({ shares, scores, gamesEach }: Sample, elo: number): number[] {
  const deviations = (Math.sqrt(gamesEach) * elo) / NORMALIZED_ELO_SCALE;
  let guess = shares.map(() => 1 / shares.length);
  for (let round = 0; round < 10; round++) {
    const { mean, variance } = sampleOf(guess);
    const pull = (deviations * Math.sqrt(variance)) / 2;
    const next = tilt(
      shares,
      scores.map((score) => score - 0.5 - pull * (1 + (score - mean) ** 2 / variance)),
    );
    if (next.every((share, index) => Math.abs(share - guess[index]) < 1e-9)) return next;
    guess = next;
  }
  return guess;
}

/** The likeliest distribution, given the observed shares, under which `offsets` average zero. */
function tilt(shares: readonly number[], offsets: readonly number[]): number[] {
  const tilted = (x: number): number[] => shares.map((share, index) => share / (1 + x * offsets[index]));
  const isTooSmall = (x: number): boolean => sum(tilted(x).map((share, index) => share * offsets[index])) > 0;
  return tilted(bisect(-1 / Math.max(...offsets), -1 / Math.min(...offsets), isTooSmall));
}
