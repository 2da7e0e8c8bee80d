// The reference values were published by fastchess and fishtest, in their tests and in public runs.
import fc from "fast-check";
import { expect, test } from "vitest";
import { eloOf, likelihoodOfSuperiority, normalizedEloOf } from "./elo";
import { ratingOf } from "./rating";
import { sprtStatus } from "./sprt";
import { Tally } from "./tally";
import { formatLos, percent } from "./verdict";

test.each([
  [[115, 1156, 2443, 1233, 141], "4.40 3.91 7.61 6.75 98.64"],
  [[50, 287, 610, 387, 73], "18.04 8.23 28.19 12.84 100.00"],
  [[235, 1384, 2521, 1341, 239], "-1.06 4.05 -1.67 6.37 30.33"],
  [[30, 6, 18, 0, 6], "-168.40 73.37 -170.08 62.16 0.00"],
  [[332, 433, 498, 333, 334], "-8.64 10.33 -9.17 10.96 5.05"],
  [[34, 54, 63, 64, 75], "55.58 27.65 57.94 28.28 100.00"],
  [[96, 111, 136], "40.70 30.43 49.77 36.77 99.60"],
])("Elo, normalized Elo and LOS of %j", (counts, expected) => {
  const [elo, normalized] = [eloOf(counts), normalizedEloOf(counts)];
  const figures = [
    elo.value,
    elo.error,
    normalized.value,
    normalized.error,
    100 * likelihoodOfSuperiority(counts),
  ];
  expect(figures.map((figure) => figure.toFixed(2)).join(" ")).toBe(expected);
});

const status = (counts, model, elo0, elo1, beta = 0.05) =>
  sprtStatus(counts, { model, elo0, elo1, alpha: 0.05, beta });

test.each([
  [[115, 1156, 2443, 1233, 141], "normalized", -3, 1, 2.9021],
  [[50, 287, 610, 387, 73], "normalized", 0, 5, 2.9659],
  [[235, 1384, 2521, 1341, 239], "logistic", -5, 0, 1.6857],
  [[235, 1384, 2521, 1341, 239], "normalized", -5, 0, 0.392],
  [[414, 13292, 38302, 12928, 408], "normalized", -1.75, 0.25, -2.931],
  [[54, 9097, 31089, 9204, 65], "normalized", -1.75, 0.25, 2.9357],
  [[365, 16618, 36229, 16974, 390], "normalized", 0, 2, 2.2504],
  [[127, 4883, 10712, 5150, 104], "normalized", -1.75, 0.25, 3.0102],
  [[0, 0, 0, 0, 5550], "normalized", 0, 5, 111.7976],
  [[223, 9863, 21279, 10037, 246], "logistic", 0.5, 2.5, -3.0741],
  [[871, 26175, 55983, 26678, 821], "logistic", 0, 2, -4.9787],
  [[36027, 68692, 36433], "normalized", 0, 2, 0.9233],
  [[0, 0, 4250], "normalized", 0, 10, 120.5483],
  [[21184, 40708, 21404], "logistic", 0.5, 2.5, -1.5719],
])("LLR of %j, %s [%d, %d]", (counts, model, elo0, elo1, llr) => {
  expect(status(counts, model, elo0, elo1).llr).toBeCloseTo(llr, 3);
});

test("the SPRT accepts at its bounds", () => {
  const counts = [115, 1156, 2443, 1233, 141];
  expect(status(counts, "normalized", -3, 1).accepted).toBe(null);
  const { lowerBound, upperBound, accepted } = status(counts, "normalized", -3, 1, 0.1);
  expect([lowerBound.toFixed(3), upperBound.toFixed(3), accepted]).toEqual(["-2.251", "2.890", "H1"]);
  expect(status([223, 9863, 21279, 10037, 246], "logistic", 0.5, 2.5).accepted).toBe("H0");
});

test("a sweep gives a bound, and a near sweep a lower one", () => {
  expect(eloOf([0, 0, 0, 0, 50])).toEqual({
    value: null,
    low: expect.closeTo(484, 0),
    high: null,
    error: null,
  });
  expect(eloOf([50, 0, 0, 0, 0]).high).toBeCloseTo(-484, 0);
  expect(eloOf([0, 0, 0, 1, 49]).low).toBeLessThan(484);
});

test("no counts give NaN or an interval that misses its value", () => {
  const counts = fc.array(fc.oneof(fc.constant(0), fc.nat(3), fc.nat(5000)), { minLength: 5, maxLength: 5 });
  const bound = fc.integer({ min: -200, max: 199 });
  fc.assert(
    fc.property(counts, bound, fc.constantFrom("normalized", "logistic"), (pairs, elo0, model) => {
      const { value, low, high } = eloOf(pairs);
      if (value !== null) expect(low < value && value < high).toBe(true);
      expect(Number.isFinite(likelihoodOfSuperiority(pairs))).toBe(true);
      expect(Number.isFinite(status(pairs, model, elo0, 200).llr)).toBe(true);
    }),
    { numRuns: 300 },
  );
});

test("a rating is where the points scored are the points expected", () => {
  const { value, low, high } = ratingOf([
    { elo: 1800, games: 100, points: 76 },
    { elo: 2200, games: 100, points: 24 },
  ]);
  expect([value, low, high].map(Math.round)).toEqual([2000, 1944, 2056]);
  expect(ratingOf([{ elo: 2850, games: 10, points: 10 }])).toEqual({
    value: null,
    low: expect.closeTo(3120, -1),
    high: null,
  });
});

test("the likelihood of superiority is never certain, and is not given where the verdict doubts it", () => {
  const tally = new Tally(["A", "B"], [{ first: 0, second: 1 }]);
  for (const [index, result] of ["1-0", "0-1", "1-0", "1/2-1/2", "1-0", "0-1"].entries())
    tally.add({ index, white: index % 2, black: 1 - (index % 2), result, fen: "", moves: [] });
  const standings = tally.standings();
  expect(standings.los).toBeGreaterThan(0.9999);
  expect(formatLos(standings)).toBe("too few games");
  expect(standings.verdict).toBe("A may be stronger than B, but these games are too few to be sure.");
  expect(likelihoodOfSuperiority([0, 0, 0, 1, 999])).toBeLessThan(1);
  expect([0.9995, 0.0005].map(percent)).toEqual(["over 99.9%", "under 0.1%"]);
});
