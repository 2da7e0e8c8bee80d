import { expect, test } from "vitest";
import { pairingsOf } from "../record/schedule";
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

test("an anchor has no error, and its opponent the whole of it", () => {
  const counts = [50, 287, 610, 387, 73];
  const { value, error } = eloOf(counts);
  expect(fitRatings(2, [pairing(0, 1, counts)], 1)).toEqual([
    { value: expect.closeTo(value, 1), error: expect.closeTo(error, 1) },
    { value: 0, error: 0 },
  ]);
});

test("a large field of single games is not pulled together", () => {
  const ratings = Array.from({ length: 101 }, (_, engine) => 4 * engine - 200);
  const encounters = pairingsOf(101, "round-robin").map(({ first, second }) => {
    const wins = scoreOfElo(ratings[first] - ratings[second]);
    return { first, second, games: 1, wins, draws: 0, counts: [0, 1, 0] };
  });
  expect(fitRatings(101, encounters)[100].value).toBeGreaterThan(190);
});
