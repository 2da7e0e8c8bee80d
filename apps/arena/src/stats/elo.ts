import { errorFunction } from "simple-statistics";
import type { EloEstimate } from "../record/standings";
import { bisect } from "./bisect";
import { type Counts, eloOfScore, NORMALIZED_ELO_SCALE, type Sample, sampleOf } from "./sample";

/** Half the width of a 95% interval, in standard errors. */
export const Z_95 = 1.959963984540054;
const DOUBT = 0.05;

const UNKNOWN: EloEstimate = { value: null, low: null, high: null, error: null };

const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);

/** `error` is null where the normal approximation fails, and the ends are then bounds that assume nothing. */
export function eloOf(counts: Counts): EloEstimate {
  const sample = sampleOf(counts);
  if (sample.size === 0) return UNKNOWN;
  const margin = Z_95 * Math.sqrt(sample.variance / sample.size);
  const isNormal = margin > 0 && sample.mean - margin > 0 && sample.mean + margin < 1;
  const [low, high] = (isNormal ? [sample.mean - margin, sample.mean + margin] : safeBounds(sample)).map(
    eloOfScore,
  );
  return {
    value: finite(eloOfScore(sample.mean)),
    low: finite(low),
    high: finite(high),
    error: isNormal ? (high - low) / 2 : null,
  };
}

/** Each holds with 95% confidence. For a sweep of N samples, both rules give a score of 0.05^(1/N). */
function safeBounds({ size, mean, variance }: Sample): [number, number] {
  if (variance === 0) {
    // The one result that was seen comes at least this often, and the rest could be anything.
    const usual = DOUBT ** (1 / size);
    return [usual * mean, 1 - usual * (1 - mean)];
  }
  // Hoeffding's inequality, in its relative-entropy form.
  const isRuledOut = (score: number): boolean =>
    size * (mean * Math.log(mean / score) + (1 - mean) * Math.log((1 - mean) / (1 - score))) >
    -Math.log(DOUBT);
  return [bisect(0, mean, isRuledOut), bisect(mean, 1, (score) => !isRuledOut(score))];
}

export function normalizedEloOf(counts: Counts): EloEstimate {
  const { size, gamesEach, mean, variance } = sampleOf(counts);
  if (size === 0 || variance === 0) return UNKNOWN;
  const value = (NORMALIZED_ELO_SCALE * (mean - 0.5)) / Math.sqrt(gamesEach * variance);
  const error = (NORMALIZED_ELO_SCALE * Z_95) / Math.sqrt(gamesEach * size);
  return { value, low: value - error, high: value + error, error };
}

/** No number of games gives certainty, though floating point would round to it. */
export const likelihoodOfSuperiority = (counts: Counts): number =>
  Math.min(1 - Number.EPSILON, Math.max(Number.EPSILON, superiority(counts)));

function superiority(counts: Counts): number {
  const { size, mean, variance } = sampleOf(counts);
  if (size === 0 || mean === 0.5) return 0.5;
  // With no spread to go by, only the run's length counts, as with a coin that always fell one way.
  if (variance === 0) return 0.5 + Math.sign(mean - 0.5) * (0.5 - 0.5 ** (size + 1));
  return (1 + errorFunction((mean - 0.5) / Math.sqrt((2 * variance) / size))) / 2;
}
