import { stripVTControlCharacters } from "node:util";
import { START_FEN } from "@ferz/board";
import { expect, test } from "vitest";
import { wrap } from "../format";
import { BOARD_WIDTH, LiveBoard } from "./board";

test("a board shows the position, each side's last move and its clock", () => {
  const board = new LiveBoard({ white: 1, black: 0, fen: START_FEN, clocks: [2000, 2000] }, [
    "Old",
    "A name too long for the board's width",
  ]);
  board.moves.push({ uci: "e2e4", san: "e4", score: { cp: 31 }, depth: 9, clock: 1500 });
  const lines = board.draw().map((line) => stripVTControlCharacters(line).replaceAll("\ufe0e", ""));
  expect(lines.every((line) => line.length === BOARD_WIDTH)).toBe(true);
  expect([lines[1], lines[6], lines[10]]).toEqual([
    "                   2.0 s",
    "             ♟          ",
    "e4 +0.31/9         1.5 s",
  ]);
});

test("wrapping keeps text under its label, and short lines as they are", () => {
  expect(wrap("Name  one two three four five six seven\n\nElo   +1", 26)).toBe(
    "Name  one two three four\n      five six seven\n\nElo   +1",
  );
});
