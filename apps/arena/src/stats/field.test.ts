import { expect, test } from "vitest";
import { eloOf } from "./elo";
import { fitRatings } from "./field";
import { scoreOfElo } from "./sample";

function pairing(first, second, pentanomial) {
  const games = 2 * pentanomial.reduce((sum, count) => sum + count);
  const draws = pentanomial.reduce((sum, count, halfPoints) => sum + count * halfPoints, 0);
  // Only the points count, so all are given as draws.
  return { first, second, pentanomial, games, wins: 0, draws };
}

test("results that follow from ratings give those ratings back, even if two engines never meet", () => {
  const ratings = [150, -50, -100];
  const pairings = [1, 2].map((other) => {
    const score = scoreOfElo(ratings[0] - ratings[other]);
    return pairing(0, other, [1e5 * (1 - score), 0, 0, 0, 1e5 * score]);
  });
  expect(fitRatings(3, pairings).map(({ value }) => value)).toEqual(
    ratings.map((elo) => expect.closeTo(elo, 1)),
  );
});

test("between two engines, each has half the usual Elo and half its error", () => {
  const counts = [50, 287, 610, 387, 73];
  const [{ value, error }] = fitRatings(2, [pairing(0, 1, counts)]);
  expect([2 * value, 2 * error]).toEqual([
    expect.closeTo(eloOf(counts).value, 1),
    expect.closeTo(eloOf(counts).error, 1),
  ]);
});

test("clean sweeps have finite ratings, in the right order", () => {
  const sweep = [0, 0, 0, 0, 5000];
  const [best, middle, worst] = fitRatings(3, [
    pairing(0, 1, sweep),
    pairing(0, 2, sweep),
    pairing(1, 2, sweep),
  ]);
  expect(best.value).toBeGreaterThan(1000);
  expect([middle.value, worst.value]).toEqual([expect.closeTo(0, 3), expect.closeTo(-best.value, 3)]);
  expect(best.error).toBeLessThan(Infinity);
});
