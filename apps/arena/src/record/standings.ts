// What the games add up to. `--json` prints it.
import type { Fault, Termination, Warning } from "./game";
import type { SprtSettings } from "./match";

/** With its 95% interval. Null stands for no finite figure: a sweep has only a bound on one side. */
export interface EloEstimate {
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
  /** Half the interval's width. */
  readonly error: number | null;
}

/** Results from one engine's side. The estimates rest on finished pairs alone. */
export interface Performance {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Pairs that scored 0, 1/2, 1, 3/2 and 2 points. */
  readonly pentanomial: readonly number[];
  readonly elo: EloEstimate;
  readonly normalizedElo: EloEstimate;
  /** Likelihood of superiority, from 0 to 1. */
  readonly los: number;
}

export interface SprtStatus extends SprtSettings {
  readonly llr: number;
  readonly lowerBound: number;
  readonly upperBound: number;
  readonly accepted: "H0" | "H1" | null;
}

/** In Elo, fitted to all the games, with the engines' mean at 0 unless one is an anchor. */
export interface FittedRating {
  readonly value: number;
  /** Half the width of its 95% interval. */
  readonly error: number;
}

/** Against all its opponents together. */
export interface EngineStanding extends Performance {
  readonly name: string;
  readonly faults: Partial<Record<Fault, number>>;
  /** Its faults, less the games in which it was merely late. */
  readonly breakdowns: number;
  readonly meanDepth: number | null;
  readonly nodesPerSecond: number | null;
  /** Among three or more engines, once each has played. */
  readonly rating: FittedRating | null;
}

/** From the side of `first`. */
export interface PairingStanding extends Performance {
  readonly first: number;
  readonly second: number;
}

/** Its own `games`, `wins`, `elo` and so on are the first engine's. */
export interface Standings extends Performance {
  /** Between any engines. */
  readonly finishedGames: number;
  readonly engines: readonly EngineStanding[];
  readonly pairings: readonly PairingStanding[];
  readonly terminations: Partial<Record<Termination, number>>;
  /** One for each engine and kind that has come up. */
  readonly warnings: readonly Warning[];
  readonly sprt: SprtStatus | null;
  /** In a tune: where each parameter stands, not rounded. */
  readonly values?: readonly number[];
  /** A breakdown ended the SPRT or the tune, which then has no verdict. */
  readonly halted: boolean;
  /** Who is stronger and how sure that is, in a sentence. */
  readonly verdict: string;
}
