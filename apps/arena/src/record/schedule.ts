import type { Trial } from "./game";
import type { MatchInfo } from "./match";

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

/** Saved matches name their games by these indices. */
export function fixtureAt(pairings: readonly Pairing[], index: number): Fixture {
  const pair = Math.floor(index / 2);
  const { first, second } = pairings[pair % pairings.length];
  const [white, black] = index % 2 === 0 ? [first, second] : [second, first];
  return { index, round: Math.floor(pair / pairings.length), white, black };
}

/** An odd number of games leaves the last pairs half played. */
export const isPlanned = ({ index, round }: Fixture, gamesEach: number): boolean =>
  2 * round + (index % 2) < gamesEach;

export function* fixturesOf(pairings: readonly Pairing[], gamesEach: number): Generator<Fixture> {
  for (let index = 0; index < (gamesEach + 1) * pairings.length; index++) {
    const fixture = fixtureAt(pairings, index);
    if (isPlanned(fixture, gamesEach)) yield fixture;
  }
}
