import fc from "fast-check";
import { expect, test } from "vitest";
import { ticks } from "./scale";

test("ticks are round", () => {
  expect(ticks([-3.2, 3.2], 4)).toEqual([-2, 0, 2]);
  expect(ticks([0, 0.3], 3)).toEqual(expect.arrayContaining([0, 0.1, 0.2]));
  expect(ticks([5, 5], 4)).toEqual([5]);
});

test("ticks stay inside their range and their count", () => {
  const whole = fc.integer({ min: -1e6, max: 1e6 });
  fc.assert(
    fc.property(
      whole,
      fc.integer({ min: 1, max: 1e6 }),
      fc.integer({ min: 3, max: 12 }),
      (low, span, count) => {
        const values = ticks([low, low + span], count);
        expect(values.length).toBeGreaterThan(0);
        expect(values.length).toBeLessThanOrEqual(count + 1);
        expect(values.filter((value) => value < low || value > low + span)).toEqual([]);
      },
    ),
  );
});
