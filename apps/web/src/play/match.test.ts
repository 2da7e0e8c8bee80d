import { applyMove, createInitialGameState } from "@ferz/api";
import { expect, test } from "vitest";
import { gesturesOf, premovesOf } from "../board/board-moves";
import { formatTime } from "../board/clock-face";
import { matchEnding, newMatch, paused, resumed, takeBack, timeLeft, withMove } from "./match";

const SETTINGS = { player: "white", difficulty: "easy", clock: { initial: 60_000, increment: 2000 } };

/** Takes each move with the second at which it is made. */
const played = (moves, fen) =>
  Object.entries(moves).reduce(
    (match, [san, second]) => withMove(match, applyMove(match.state, san).state, 1000 * second),
    newMatch(SETTINGS, createInitialGameState(fen)),
  );
const timesAt = (match, second) =>
  ["white", "black"].map((side) => timeLeft(match, side, 1000 * second) / 1000);

test("first moves are free, and then each move costs its time and earns the increment", () => {
  expect(timesAt(played({ e4: 100 }), 150)).toEqual([60, 60]);
  const match = played({ e4: 100, e5: 200, Nf3: 210, Nc6: 211 });
  expect(timesAt(match, 216)).toEqual([47, 61]);
  expect(timesAt(resumed(paused(match, 216_000), 900_000), 901)).toEqual([46, 61]);
  expect(timesAt(takeBack(match, 300_000), 301)).toEqual([59, 60]);
});

test.each([
  ["4k3/7p/8/8/8/8/8/R3K3 w - - 0 1", { winner: "black", reason: "timeout" }],
  ["4k3/8/8/8/8/8/8/R3K3 w - - 0 1", { reason: "timeout against insufficient material" }],
  ["4k2n/8/8/8/8/8/8/R3K3 w - - 0 1", { winner: "black", reason: "timeout" }],
])("in %s, a move that comes too late is not played", (fen, ending) => {
  const match = played({ Kd1: 0, Kd8: 0, Kc1: 60 }, fen);
  expect([match.state.lastMove.san, matchEnding(match)]).toEqual(["Kd8", ending]);
});

test.each([
  [3_900_000, "1:05:00"],
  [600_000, "10:00"],
  [299_999, "4:59"],
  [9450, "0:09.4"],
])("%i ms is shown as %s", (milliseconds, text) => expect(formatTime(milliseconds)).toBe(text));

test("a recapture can be queued, but not a move that no reply makes legal", () => {
  const queueable = premovesOf(played({ e4: 0, d5: 0, Nc3: 0 }).state).map(({ from, to }) => from + to);
  expect(queueable).toContain("c3e4");
  expect(queueable).not.toContain("a1a5");
});

test("a king's ordinary step is never taken for castling", () => {
  const state = createInitialGameState("4k3/8/8/8/8/8/8/5K1R w H - 0 1");
  const routes = gesturesOf(state).filter(({ from, to }) => from === "f1" && to > "g" && to[1] === "1");
  expect(routes.map(({ to, move }) => `${to} ${applyMove(state, move).state.lastMove.san}`).sort()).toEqual([
    "g1 Kg1",
    "h1 O-O",
  ]);
});
