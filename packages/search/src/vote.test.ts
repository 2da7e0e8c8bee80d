import { matedIn, mateIn } from "@ferz/types";
import { expect, test } from "vitest";
import { elect } from "./vote";

// biome-ignore format: a thread is its move, score and depth
test.each([
  ["the main thread's report stands if its move wins", [[1, 10, 9], [1, 30, 12], [2, 20, 12]], 0],
  ["a tie goes to the main thread", [[1, 10, 9], [2, 10, 9]], 0],
  ["a deeper search wins", [[1, 10, 9], [2, 10, 10]], 1],
  ["a higher score wins", [[1, 10, 10], [2, 40, 9]], 1],
  ["two outvote one, and the weightier speaks for them", [[1, 12, 11], [2, 10, 9], [2, 10, 10]], 2],
  ["the shortest mate wins alone", [[1, 900, 30], [1, mateIn(9), 30], [2, mateIn(7), 5]], 2],
  ["a helper that is mated has no vote", [[1, -90, 9], [2, matedIn(8), 20], [3, -90, 10]], 2],
  ["a proven loss is not hidden by a guess", [[1, matedIn(8), 9], [2, -400, 10]], 0],
])("%s", (_, threads, winner) => {
  const reports = threads.map(([move, score, depth]) => ({ depth, lines: [{ score, moves: [move] }] }));
  expect(reports.indexOf(elect(reports))).toBe(winner);
});
