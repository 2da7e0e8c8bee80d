import { Color } from "@ferz/types";
import { expect, test } from "vitest";
import { couldMate, outcomeOf } from ".";
import { gameAt } from "./arbitraries";

test.each([
  ["R6k/8/6K1/8/8/8/8/8 b - - 100 80", "checkmate"],
  ["7k/5Q2/6K1/8/8/8/8/8 b", "stalemate"],
  ["7k/8/6K1/8/8/8/8/R7 b - - 100 80", "fifty-moves"],
  ["7k/8/6K1/8/8/8/8/R7 b - - 99 80", undefined],
  ["7k/8/8/8/8/8/8/KN6", "insufficient-material"],
  ["6bk/8/8/8/8/8/8/KB6", "insufficient-material"],
  ["5b1k/8/8/8/8/8/8/KB6", undefined],
  ["6nk/8/8/8/8/8/8/KN6", undefined],
])("%s is %s", (fen, kind) => expect(outcomeOf(gameAt(fen))?.kind).toBe(kind));

const SHUFFLE = "c2c4 e8d8 e1d1 d8e8 d1e1 e8d8 e1d1 d8e8 d1e1";

test.each([
  ["a double step that cannot be taken", "4k3/8/8/8/8/8/2P5/4K3 w", SHUFFLE, "threefold-repetition"],
  [
    "one that only a pinned pawn could take",
    "4k3/8/8/8/4p3/8/3P4/K3R3 w",
    "d2d4 e8d8 a1b1 d8e8 b1a1 e8d8 a1b1 d8e8 b1a1",
    "threefold-repetition",
  ],
  ["one that could be taken", "4k3/8/8/8/1p6/8/2P5/4K3 w", SHUFFLE, undefined],
  ["castling rights that were then lost", "4k3/8/8/8/8/8/2P5/4K2R w K", SHUFFLE, undefined],
])("repetition after %s", (_, fen, moves, kind) => {
  expect(outcomeOf(gameAt(fen, moves))?.kind).toBe(kind);
});

test.each([
  ["4k3/8/8/8/8/8/8/3QK3", true, false],
  ["4k3/4p3/8/8/8/8/8/3NK3", true, true],
  ["3qk3/8/8/8/8/8/8/3NK3", false, true],
  ["3rk3/8/8/8/8/8/8/2B1K3", false, true],
])("who could mate in %s", (fen, white, black) => {
  const { position } = gameAt(fen);
  expect([couldMate(position, Color.White), couldMate(position, Color.Black)]).toEqual([white, black]);
});
