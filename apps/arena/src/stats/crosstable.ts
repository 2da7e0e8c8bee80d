import type { PairingStanding, Standings } from "../record/standings";
import { pointsOf } from "./verdict";

/** The engines' indices, best first: by fitted rating, and then those that have none by score. */
export function ranking({ engines }: Pick<Standings, "engines">): number[] {
  const merits = engines.map((engine) => engine.rating?.value ?? (pointsOf(engine) / engine.games || 0));
  const isUnrated = (engine: number): number => Number(!engines[engine].rating);
  return [...engines.keys()].sort(
    (one, other) => isUnrated(one) - isUnrated(other) || merits[other] - merits[one],
  );
}

/** One engine's points against another out of their games, as in `6.5/10`. Undefined if the two do not meet. */
export function scoreAgainst(
  pairings: readonly PairingStanding[],
  engine: number,
  opponent: number,
): string | undefined {
  const pairing = pairings.find(
    ({ first, second }) => first === Math.min(engine, opponent) && second === Math.max(engine, opponent),
  );
  if (!pairing) return undefined;
  return `${pairing.first === engine ? pointsOf(pairing) : pairing.games - pointsOf(pairing)}/${pairing.games}`;
}
