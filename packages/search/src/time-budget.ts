import { clamp, type Score } from "@ferz/types";
import { tuning } from "./core/tuning";
import type { Clock, Limits } from "./limits";

/** In milliseconds. */
export interface TimeBudget {
  /** No new depth is begun after about this long. */
  readonly soft: number;
  /** The search is cut off. */
  readonly hard: number;
}

const UNLIMITED: TimeBudget = { soft: Infinity, hard: Infinity };
/** Kept on the clock for when the machine stalls. With less, moves are quick until the increment restores it. */
const RESERVE_MS = 120;
/** The same for a fixed time, where one late move loses the game. With no overhead, none is kept. */
const FIXED_TIME_RESERVE_MS = 20;

export function budgetFor({ clock, moveTime = Infinity, moveOverhead = 0 }: Limits): TimeBudget {
  const { soft, hard } = clock ? clockBudget(clock, moveOverhead) : UNLIMITED;
  const keptBack = moveOverhead > 0 ? moveOverhead + FIXED_TIME_RESERVE_MS : 0;
  // A short fixed time keeps at least half of itself, whatever the overhead.
  return { soft, hard: Math.min(hard, Math.max(moveTime - keptBack, moveTime / 2)) };
}

function clockBudget({ remaining, increment = 0, movesToGo }: Clock, overhead: number): TimeBudget {
  // The increment is not ours until we have moved, so the hard limit never counts on it.
  const available = Math.max(0, remaining - overhead);
  const moves =
    movesToGo !== undefined && movesToGo > 0
      ? Math.min(movesToGo + 1, tuning.movesToPlan)
      : tuning.movesToPlan;
  const planned = (available - RESERVE_MS) / moves + (Math.max(0, increment) * tuning.incrementShare) / 100;
  const share = Math.max(planned, available / (4 * moves));
  const hard = Math.min(share * tuning.hardLimitFactor, available * tuning.hardLimitClockShare) / 100;
  return { soft: Math.min(share, hard), hard };
}

/** Stretches the soft limit while the best move keeps changing, shares the effort with rivals, or loses value. */
export function timeFactor(stableDepths: number, bestMoveNodeShare: number, scoreDrop: Score): number {
  const stability =
    tuning.unstableFactor - tuning.stabilityStep * Math.min(stableDepths, tuning.stableDepthLimit);
  const effort = tuning.nodeShareBase - tuning.nodeShareSlope * bestMoveNodeShare;
  const trend =
    100 + (tuning.fallingScoreStep * clamp(scoreDrop, -tuning.scoreRiseLimit, tuning.scoreDropLimit)) / 10;
  return (stability / 100) * (effort / 100) * (trend / 100);
}
