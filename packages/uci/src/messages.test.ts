import { startPosition } from "@ferz/board";
import { parseUciMove } from "@ferz/notation";
import { matedIn, mateIn } from "@ferz/types";
import { expect, test } from "vitest";
import { formatReport, formatScore } from "./messages";
import { DEFAULT_SETTINGS } from "./options";

test("mates are counted in moves", () => {
  const scores = [mateIn(1), mateIn(5), matedIn(0), matedIn(4), -35];
  expect(scores.map(formatScore)).toEqual(["mate 1", "mate 3", "mate 0", "mate -2", "cp -35"]);
});

test("a report has whole numbers, past 2^32 too", () => {
  const root = startPosition();
  const lines = [{ score: 20, bound: "lower", moves: [parseUciMove(root, "e2e4")] }];
  const report = { depth: 40, selectiveDepth: 61, lines, nodes: 2 ** 33, milliseconds: 999.6, hashFull: 998 };
  expect(formatReport(report, root, DEFAULT_SETTINGS)).toEqual([
    "info depth 40 seldepth 61 multipv 1 score cp 20 lowerbound nodes 8589934592 nps 8593371941 hashfull 998 time 1000 pv e2e4",
  ]);
});
