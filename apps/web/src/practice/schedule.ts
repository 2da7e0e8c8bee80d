// When a failed mistake comes back. All tabs share this, but a round that has begun has its own copy of its cards.
import { connect } from "../storage/connection";
import { announce } from "../storage/database";
import type { Card, Scheduled } from "./card";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
/** By streak. After the last, the mistake counts as learnt. */
const WAITS_MS = [10 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS];

/** Undefined if it need not come back. Solving it before it is due proves nothing. */
export function rescheduled(
  card: Card,
  isSolved: boolean,
  now: number,
  earlier?: Scheduled,
): Scheduled | undefined {
  if (isSolved && (!earlier || earlier.dueAt > now)) return earlier;
  const streak = isSolved && earlier ? earlier.streak + 1 : 0;
  return streak < WAITS_MS.length ? { card, streak, dueAt: now + WAITS_MS[streak] } : undefined;
}

export async function recordResult(card: Card, isSolved: boolean): Promise<void> {
  const { store, done } = (await connect()).transaction("schedule", "readwrite");
  const update = (earlier?: Scheduled): Promise<unknown> => {
    const next = rescheduled(card, isSolved, Date.now(), earlier);
    return next ? store.put(next) : store.delete(card.key);
  };
  await Promise.all([store.get(card.key).then(update), done]);
  announce();
}

/** The soonest first. */
export const readSchedule = async (): Promise<Scheduled[]> =>
  (await (await connect()).getAll("schedule")).sort((one, other) => one.dueAt - other.dueAt);
