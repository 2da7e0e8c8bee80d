import { winChance } from "@ferz/eval";
import { readPgn } from "@ferz/notation";
import { Random, unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { fitWinModel, observationsOf } from "./win-model";

test("scores and outcomes are the mover's, and book moves and mates give none", () => {
  const [game] = readPgn(
    "1. e4 {book} d5 {-0.31/12 0.1s} 2. exd5 {+0.50/9} Qxd5 {-0.45/9} 3. Nc3 {+M9/20} 1-0",
  );
  expect(unwrap(observationsOf(unwrap(game)))).toEqual([
    { score: -31, pieceCount: 32, outcome: -1 },
    { score: 50, pieceCount: 32, outcome: 1 },
    { score: -45, pieceCount: 31, outcome: -1 },
  ]);
});

test("the fit finds the model that drew the outcomes", () => {
  const truth = { empty: { midpoint: 220, spread: 50 }, full: { midpoint: 90, spread: 100 } };
  const random = new Random(1n);
  const observations = Array.from({ length: 20_000 }, () => {
    const [score, pieceCount, luck] = [
      random.below(801) - 400,
      2 + random.below(31),
      random.below(1e6) / 1e6,
    ];
    const outcome =
      Number(luck < winChance(truth, score, pieceCount)) -
      Number(1 - luck < winChance(truth, -score, pieceCount));
    return { score, pieceCount, outcome };
  });
  const fitted = fitWinModel(observations);
  for (const end of ["empty", "full"]) {
    for (const key of ["midpoint", "spread"])
      expect(Math.abs(fitted[end][key] - truth[end][key])).toBeLessThan(10);
  }
});
