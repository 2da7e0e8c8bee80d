import { parseFen } from "@ferz/board";
import { unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { isWrongBishopDraw } from "./fortress";

test.each([
  ["the wrong bishop", "7k/8/8/7P/8/8/4B3/6K1 w", true],
  ["the same, with the bare king to move", "8/6k1/8/7P/8/8/4B3/6K1 b", true],
  ["Black's wrong bishop and two pawns", "1k6/3b4/8/p7/p7/8/8/1K6 w", true],
  ["a rook's pawn alone", "k7/8/8/P7/8/8/8/1K6 w", true],
  ["the right bishop", "7k/8/8/7P/8/8/3B4/6K1 w", false],
  ["a knight's pawn", "7k/8/8/6P1/8/8/4B3/6K1 w", false],
  ["a king that has not reached the corner", "5k2/7B/8/7P/8/8/8/6K1 w", false],
  ["a king in the other corner", "k7/8/8/7P/8/8/3B4/6K1 w", false],
  ["a knight besides", "7k/8/8/7P/8/8/4B3/1N4K1 w", false],
  ["a defender with a pawn", "7k/8/6p1/7P/8/8/4B3/6K1 w", false],
])("%s", (_, fen, isDraw) => expect(isWrongBishopDraw(unwrap(parseFen(`${fen} - - 0 1`)))).toBe(isDraw));
