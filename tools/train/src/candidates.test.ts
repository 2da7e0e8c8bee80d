import { parseFen } from "@ferz/board";
import { formatUciMove } from "@ferz/notation";
import { MATE, unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { readCandidates } from "./candidates";

const position = unwrap(parseFen("rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"));
const read = (...lines) =>
  unwrap(readCandidates(position, lines)).map(({ move, score, isCalm }) => [
    formatUciMove(move),
    score,
    isCalm,
  ]);

test("takes the lines of the last depth, and marks those that go on with a capture", () => {
  expect(
    read(
      "info depth 1 multipv 1 score cp 90 pv e4d5",
      "info depth 1 multipv 2 score cp 10 pv e4e5",
      "info depth 2 multipv 1 score cp 40 pv e4d5 d8d5",
      "info depth 2 multipv 2 score cp 5 pv e4e5 c7c5\r",
      "info depth 2 multipv 3 score mate -9 pv e1e2",
      "info string score cp 7 pv a2a3",
    ),
  ).toEqual([
    ["e4d5", 40, false],
    ["e4e5", 5, true],
    ["e1e2", -MATE, true],
  ]);
});

test("needs no MultiPV, and passes over bounds", () => {
  const lines = [
    "info depth 1 score cp 9 pv e4d5",
    "info depth 2 pv e4e5 score cp 3",
    "info score cp 50 lowerbound pv a2a3",
  ];
  expect(read(...lines)).toEqual([["e4e5", 3, true]]);
});

test("says what is wrong with an answer", () => {
  expect(readCandidates(position, ["info score cp 1 pv e4e6"]).error).toBe("suggested the illegal move e4e6");
  expect(readCandidates(position, ["info nodes 5"]).error).toBe("sent no line with a score and a move");
});
