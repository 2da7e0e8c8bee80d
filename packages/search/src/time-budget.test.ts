import fc from "fast-check";
import { expect, test } from "vitest";
import { budgetFor, timeFactor } from "./time-budget";

test("no clock is ever spent in full, whatever the increment or the moves to go", () => {
  const clocks = fc.record({
    remaining: fc.integer({ min: -1e5, max: 1e7 }),
    increment: fc.integer({ min: -100, max: 1e5 }),
    movesToGo: fc.option(fc.nat(100), { nil: undefined }),
  });
  fc.assert(
    fc.property(clocks, fc.nat(500), (clock, moveOverhead) => {
      const { soft, hard } = budgetFor({ clock, moveOverhead });
      expect(soft).toBeGreaterThanOrEqual(0);
      expect(hard).toBeGreaterThanOrEqual(soft);
      expect(hard).toBeLessThanOrEqual(0.8 * Math.max(0, clock.remaining - moveOverhead));
    }),
  );
});

test("a fixed time is used but for the overhead and a reserve, unless the clock has less", () => {
  expect(budgetFor({ moveTime: 1000, moveOverhead: 10 })).toEqual({ soft: Infinity, hard: 970 });
  expect(budgetFor({ moveTime: 1000 }).hard).toBe(1000);
  expect(budgetFor({ moveTime: 20, moveOverhead: 10 }).hard).toBe(10);
  expect(budgetFor({ moveTime: 1000, clock: { remaining: 100 } }).hard).toBeLessThan(100);
  expect(budgetFor({})).toEqual({ soft: Infinity, hard: Infinity });
});

test("a new or contested best move earns more time", () => {
  expect(timeFactor(0, 0.9, 0)).toBeGreaterThan(timeFactor(8, 0.9, 0));
  expect(timeFactor(8, 0.9, 30)).toBeGreaterThan(timeFactor(8, 0.9, 0));
  expect(timeFactor(8, 0.3, 0)).toBeGreaterThan(timeFactor(8, 0.9, 0));
});

test("a long game on a small increment keeps a reserve, even if every move overshoots by half", () => {
  let remaining = 1000;
  for (let move = 0; move < 300; move++) {
    remaining -= 1.5 * budgetFor({ clock: { remaining, increment: 10 }, moveOverhead: 10 }).soft;
    expect(remaining).toBeGreaterThan(100);
    remaining += 10;
  }
});
