import type { MatchInfo, Trial } from "./events";

export interface Pairing {
  readonly first: number;
  readonly second: number;
}

export interface Fixture {
  readonly index: number;
  readonly white: number;
  readonly black: number;
  /** In each round every pairing plays the same opening, with both colours. */
  readonly round: number;
  readonly trial?: Trial;
}

/** In a gauntlet the first engine meets every other. Two engines make one pairing in either format. */
export function pairingsOf(engines: number, format: MatchInfo["format"]): Pairing[] {
  const pairings: Pairing[] = [];
  for (let first = 0; first < (format === "gauntlet" ? 1 : engines); first++)
    for (let second = first + 1; second < engines; second++) pairings.push({ first, second });
  return pairings;
}

/** Saved matches name their games by these indices. An odd number of games leaves the last pairs half played. */
export function* fixturesOf(pairings: readonly Pairing[], gamesEach: number): Generator<Fixture> {
  for (let round = 0; 2 * round < gamesEach; round++) {
    for (const [place, { first, second }] of pairings.entries()) {
      const index = 2 * (round * pairings.length + place);
      yield { index, round, white: first, black: second };
      if (2 * round + 1 < gamesEach) yield { index: index + 1, round, white: second, black: first };
    }
  }
}
