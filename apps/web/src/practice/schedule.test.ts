import { expect, test } from "vitest";
import { rescheduled } from "./schedule";

const card = { key: "a mistake" };

test("a failed mistake comes back after ever longer waits, until it has been solved four times when due", () => {
  const minutes = [];
  let now = 0;
  for (let next = rescheduled(card, false, now); next; next = rescheduled(card, true, now, next)) {
    expect(rescheduled(card, true, next.dueAt - 1, next)).toBe(next);
    expect(rescheduled(card, false, now, next)).toEqual({ card, streak: 0, dueAt: now + 600_000 });
    minutes.push((next.dueAt - now) / 60_000);
    now = next.dueAt;
  }
  expect(minutes).toEqual([10, 1440, 4320, 10_080]);
});

test("one that is solved at once never comes back", () => {
  expect(rescheduled(card, true, 0)).toBeUndefined();
});
