import { START_FEN } from "@ferz/board";
import { gameAt } from "@ferz/movegen/arbitraries";
import { parseUciMove } from "@ferz/notation";
import { parseInfo } from "@ferz/uci/client";
import { expect, test } from "vitest";
import { LineTree } from "./line-tree";
import { PvCheck } from "./pv-check";

const ROOK = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";
const CORNERED = "7k/8/6K1/8/8/8/8/R7 b - - 0 1";
const SHUFFLE = "g1f3 g8f6 f3g1 f6g8";

function findings(fen, lines, text) {
  const game = gameAt(fen);
  const check = new PvCheck(LineTree.of(game));
  for (const line of lines) check.hear(parseInfo(`info ${line}`), line);
  return check
    .conclude({ move: parseUciMove(game.position, text), text })
    .map(({ kind, message }) => `${kind}: ${message}`);
}

test.each([
  [START_FEN, ["pv e2e4 e7e5 g1f3", "pv e2e4 e7e5", "pv e2e4 c7c5 hashfull 3", "string pv a1a1"], "e2e4"],
  [START_FEN, ["multipv 1 pv e2e4", "multipv 2 pv d2d4"], "e2e4"],
  [START_FEN, ["score cp 1 pv e2e4", "score cp 9 lowerbound pv d2d4"], "e2e4"],
  [START_FEN, [`pv ${SHUFFLE} ${SHUFFLE}`], "g1f3"],
  [START_FEN, [], "e2e4"],
  [ROOK, ["score mate 1 pv a1a8", "score mate 3 lowerbound pv a1a2"], "a1a8"],
  [CORNERED, ["score mate -1 pv h8g8 a1a8"], "h8g8"],
  ["4k3/8/8/8/8/8/8/4K2R w K - 0 1", ["pv e1h1"], "e1g1"],
])("nothing is wrong in %s with %j and %s", (fen, lines, bestMove) => {
  expect(findings(fen, lines, bestMove)).toEqual([]);
});

test.each([
  [
    START_FEN,
    ["pv e2e4 e2e4", "pv e2e4 e7e5"],
    "e2e4",
    "illegal-pv: its PV has the illegal move e2e4 (half-move 2)",
  ],
  [START_FEN, ["pv e2e4 e7e5", "pv e2e4 e7e5 0000"], "e2e4", "illegal-pv: its PV has the illegal move 0000"],
  [START_FEN, ["pv Nf3"], "g1f3", "illegal-pv: its PV has the illegal move Nf3"],
  [ROOK, ["pv a1a8 h8h7"], "a1a8", "pv-past-end: its PV goes on with h8h7 (half-move 2) after checkmate"],
  [START_FEN, [`pv ${SHUFFLE} ${SHUFFLE} e2e4`], "g1f3", "(half-move 9) after a threefold repetition"],
  [ROOK.replace("0 1", "99 80"), ["pv a1a2 h8g8"], "a1a2", "after a draw by the fifty-move rule"],
  [
    START_FEN,
    ["pv d2d4", "pv e2e4"],
    "d2d4",
    "bestmove-not-in-pv: its bestmove is d2d4, but its PV begins with e2e4",
  ],
  [
    ROOK,
    ["score mate 1 pv a1a7"],
    "a1a7",
    "false-mate: its score is mate 1, but its PV does not end in mate",
  ],
  [
    ROOK,
    ["score mate -1 pv a1a8"],
    "a1a8",
    "its score is mate -1, but its PV ends in mate on half-move 1, not 2",
  ],
])("in %s, %j and %s draw a warning", (fen, lines, bestMove, expected) => {
  expect(findings(fen, lines, bestMove)).toEqual([expect.stringContaining(expected)]);
});

test("a line that was sound in one search is checked on from its end in the next", () => {
  const root = LineTree.of(gameAt(START_FEN));
  const check = (tree, line) => {
    const search = new PvCheck(tree);
    search.hear(parseInfo(`info ${line}`), line);
    return search.conclude().map(({ message }) => message);
  };
  expect(check(root, `pv ${SHUFFLE} ${SHUFFLE}`)).toEqual([]);
  const next = root.children.get("g1f3");
  const fault = ["its PV goes on with e2e4 (half-move 8) after a threefold repetition"];
  expect(check(next, `pv g8f6 f3g1 f6g8 ${SHUFFLE} e2e4`)).toEqual(fault);
  expect(check(next, `pv\tg8f6  f3g1 f6g8 ${SHUFFLE} e2e4`)).toEqual(fault);
});
