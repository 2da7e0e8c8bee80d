import type { PairingStanding, Standings } from "../record/standings";
import { pointsOf } from "./verdict";

/** The engines' indices, best first: by fitted rating, or until there is one by score. */
export function ranking({ engines }: Standings): number[] {
  const merits = engines.map((engine) => engine.rating?.value ?? (pointsOf(engine) / engine.games || 0));
  return [...engines.keys()].sort((one, other) => merits[other] - merits[one]);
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
