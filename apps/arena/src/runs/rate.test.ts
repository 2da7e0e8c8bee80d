import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { engine, play, scratch } from "../testing";
import { rateFiles } from "./rate";

const game = (white, black, result, round = "?") =>
  `[Round "${round}"]\n[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n\n1. e4 ${result}\n\n`;
const rate = (text, anchor) => rateFiles([scratch("games.pgn", text)], anchor);

test("a match's PGN gives that match's standings", async () => {
  const engines = [engine(), engine(["fool"]), engine(["crash-once", scratch("crashed")])];
  const { result, directory } = await play(engines, { games: 4 });
  const rated = unwrap(await rateFiles([join(directory, "games.pgn")]));
  expect(rated.pairings).toEqual(result.pairings);
  const fromTags = { faults: {}, breakdowns: 0, meanDepth: null, nodesPerSecond: null };
  expect(rated.engines).toEqual(result.engines.map((standing) => ({ ...standing, ...fromTags })));
});

test("an anchor fixes one rating, and games that are not in pairs still have an error", async () => {
  const text = (game("A", "B", "1-0").repeat(3) + game("A", "B", "0-1")).repeat(500);
  const { engines } = unwrap(
    await rateFiles([scratch("a.pgn.gz", gzipSync(text))], { name: "B", elo: 2000 }),
  );
  // 400 log10(3), and 1.96 × (400 / ln 10) / sqrt(2000 × 3/4 × 1/4).
  expect(engines[0].rating).toEqual({ value: expect.closeTo(2190.8, 0), error: expect.closeTo(17.6, 1) });
  expect(engines[0]).toMatchObject({
    pentanomial: [0, 0, 0, 0, 0],
    elo: { value: expect.closeTo(190.8, 0) },
  });
  expect(engines[1].rating).toEqual({ value: 2000, error: 0 });
});

test("what cannot be rated is counted, and players that no game links to the rest get no rating", async () => {
  const games = [
    ["X", "Y", "1-0"],
    ["A", "B", "1-0"],
    ["B", "C", "½-½"],
    ["A", "B", "*"],
    ["A", "?", "1-0"],
    ["A", "C", "*"],
  ];
  const { engines, skipped } = unwrap(await rate(games.map((tags) => game(...tags)).join("")));
  expect(engines.filter(({ rating }) => rating).map(({ name }) => name)).toEqual(["A", "B", "C"]);
  expect(skipped).toEqual([
    { reason: "no result", games: 2, first: expect.stringMatching(/games.pgn:22$/) },
    { reason: "an unnamed player", games: 1, first: expect.any(String) },
  ]);
});

test.each([
  ["", undefined, "holds no game with tags"],
  [game("A", "A", "1-0"), undefined, "has one name for both players"],
  [game("A", "B", "1-0"), { name: "a", elo: 0 }, 'no game was played by "a"; the players include "A", "B"'],
  [Array.from({ length: 5001 }, (_, at) => game(at, "A", "1-0")).join(""), undefined, "over 5000 players"],
])("refusal %#", async (text, anchor, error) => {
  expect((await rate(text, anchor)).error).toContain(error);
});
