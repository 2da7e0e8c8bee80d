// The mistakes that a tab is going through.
import type { Format } from "../storage/autosaved";
import { type Part, partOf } from "../storage/entry";
import type { Card } from "./card";

export interface Round {
  readonly deck: Part & { readonly cards: readonly Card[] };
  /** Of the card on the board. Past the last, the round is over. */
  readonly index: number;
  /** By index: whether the first try solved it, without a hint. */
  readonly results: Readonly<Record<number, boolean>>;
}

/** A mistake that was made in several games is asked once. */
export const roundOf = (cards: readonly Card[]): Round => ({
  deck: partOf({ cards: [...new Map(cards.map((card) => [card.key, card])).values()] }),
  index: 0,
  results: {},
});

export const ROUND_FORMAT: Format<Round, Round> = {
  kind: "practice",
  fresh: () => roundOf([]),
  save: (round) => round,
  restore: (round) => round,
};
