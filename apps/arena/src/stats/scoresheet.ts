import type { Performance } from "../record/standings";
import { eloOf, likelihoodOfSuperiority, normalizedEloOf } from "./elo";
import type { Counts } from "./sample";

export const WHITE_HALF_POINTS = { "1-0": 2, "1/2-1/2": 1, "0-1": 0 } as const;

/** Results from one side, counted by half-points. */
export class Scoresheet {
  readonly games = [0, 0, 0];
  readonly pairs = [0, 0, 0, 0, 0];

  /** What the estimates rest on. */
  get counts(): Counts {
    return this.pairs;
  }

  /** `earlier` is the other game of the pair, if that has been played. */
  add(halfPoints: number, earlier: number | undefined): void {
    this.games[halfPoints]++;
    if (earlier !== undefined) this.pairs[halfPoints + earlier]++;
  }

  /** The same, given from the other side. */
  addOpposite(halfPoints: number, earlier: number | undefined): void {
    this.add(2 - halfPoints, earlier === undefined ? undefined : 2 - earlier);
  }

  performance(): Performance {
    const [losses, draws, wins] = this.games;
    return {
      games: wins + draws + losses,
      wins,
      draws,
      losses,
      pentanomial: [...this.pairs],
      elo: eloOf(this.counts),
      normalizedElo: normalizedEloOf(this.counts),
      los: likelihoodOfSuperiority(this.counts),
    };
  }
}
