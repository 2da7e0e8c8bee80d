import { START_FEN } from "@ferz/board";
import { gameAt } from "@ferz/movegen/arbitraries";
import { formatUciMove } from "@ferz/notation";
import { expect, test } from "vitest";
import { parseGo } from "./go";
import { wordsOf } from "./words";

const go = (text, fen = START_FEN) => parseGo(wordsOf(text), gameAt(fen).position);

test("the clock is the mover's", () => {
  const text = "wtime 5000 btime -90 winc 10 binc 20 movestogo 3";
  expect(go(text).limits).toEqual({ clock: { remaining: 5000, increment: 10, movesToGo: 3 } });
  expect(go(text, START_FEN.replace(" w ", " b ")).limits.clock).toMatchObject({
    remaining: -90,
    increment: 20,
  });
});

test.each([
  ["", {}],
  ["movetime 0", { moveTime: 0 }],
  ["nodes 5000000000 DEPTH 3 mate 2", { nodes: 5e9, depth: 3, mate: 2 }],
  ["wtime 12.5 movestogo 0", { clock: { remaining: 13, increment: 0 } }],
  ["btime 100", { clock: { remaining: 100, increment: 0 } }],
  ["btime 100 depth 9", { depth: 9 }],
])("go %s", (text, limits) => {
  expect(go(text)).toMatchObject({ faults: [] });
  expect(go(text).limits).toEqual(limits);
});

test("searchmoves may stand anywhere, and keeps each legal move once", () => {
  const { searchMoves, limits, faults } = go("searchmoves e2e4 0000 e2e4 g1f3 depth 4");
  expect(searchMoves.map((move) => formatUciMove(move))).toEqual(["e2e4", "g1f3"]);
  expect(limits).toEqual({ depth: 4 });
  expect(faults).toEqual(['skipped the illegal searchmoves "0000"']);
});

test.each([
  ["depth nodes 7", { nodes: 7 }, 'depth needs a number, found ""'],
  ["deep 5", { depth: 1 }, 'skipped "deep 5"'],
  ["infinite please", {}, 'skipped "please"'],
])("go %s names its fault and keeps the rest", (text, limits, fault) => {
  expect(go(text).limits).toEqual(limits);
  expect(go(text).faults).toEqual([fault]);
});
