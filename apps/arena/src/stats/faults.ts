import { sum } from "simple-statistics";
import type { Ending } from "../record/game";
import type { EngineStanding } from "../record/standings";

/** Any fault but a late move, which a busy machine can cause. */
export const isBreakdown = ({ culprit, termination, hung = false }: Ending): boolean =>
  culprit !== undefined && (termination !== "time-forfeit" || hung);

export const countFaults = (engines: readonly EngineStanding[]): number =>
  sum(engines.flatMap(({ faults }) => Object.values(faults)));

/** A verdict that rests on forfeits says so. */
export const withFaults = (verdict: string, faults: number, games: number): string =>
  faults === 0
    ? verdict
    : `${verdict} Faults decided ${faults} of the ${games} ${games === 1 ? "game" : "games"}.`;
