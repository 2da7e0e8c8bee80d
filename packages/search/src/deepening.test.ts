import { mateIn } from "@ferz/types";
import { expect, test } from "vitest";
import { IterativeDeepening } from "./deepening";

/** The last report of a core that gives each depth its score, with that depth as the move. */
function lastLine(...scores) {
  const state = { depth: 0, report: undefined };
  const core = {
    searchRoot(depth) {
      state.depth = depth;
      return scores[depth - 1];
    },
    variationLength: () => 1,
    variationMove: () => state.depth,
    wasStopped: () => false,
    nodesSearched: () => 1n,
    deepestPly: () => 1,
    hashFullness: () => 0,
    clearCandidates() {},
    addCandidate() {},
  };
  const task = { candidates: [1, 2, 3], lines: 1, limits: { depth: scores.length } };
  const environment = {
    elapsed: () => 0,
    sumNodes: (own) => own,
    report: (report) => Object.assign(state, { report }),
  };
  new IterativeDeepening(core, task, environment).run();
  const [{ score, moves }] = state.report.lines;
  return [score, ...moves];
}

test("a proven mate gives way only to one that is as short", () => {
  expect(lastLine(mateIn(9), 700, mateIn(11))).toEqual([mateIn(9), 1]);
  expect(lastLine(mateIn(9), 700, mateIn(7))).toEqual([mateIn(7), 3]);
  expect(lastLine(800, 700)).toEqual([700, 2]);
});
