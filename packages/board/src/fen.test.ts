import { unwrap } from "@ferz/types";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chess960Fen, describeFenError, formatFen, parseFen, START_FEN } from ".";

const tidy = (fen, rules) => formatFen(unwrap(parseFen(fen, rules)));

describe("accepts", () => {
  test.each([
    ["4k3/8/8/8/8/8/4P3/4K3", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"],
    ["4k3/8/8/8/8/8/4P3/4K3 B", "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"],
    ["\ufeff 4k3/8/8/8/8/8/4P3/4K3\tw  - - 0 0\r\n", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"],
  ])("the short or untidy %j", (fen, expected) => expect(tidy(fen)).toBe(expected));

  test.each([
    ["17 pieces", "rnbqkbnr/pppppppp/8/8/8/4N3/PPPPPPPP/RNBQKBNR w KQkq - 0 1"],
    ["9 pawns", "4k3/pppppppp/p7/8/8/8/8/4K3 w - - 0 1"],
    ["a triple check", "4k3/8/8/8/1b2r3/5n2/8/4K3 w - - 0 1"],
  ])("%s", (_, fen) => expect(tidy(fen)).toBe(fen));

  test.each([
    ["with no rook", "4k3/8/8/8/8/8/8/R3K3 w KQ", "Q"],
    ["with the king off its rank", "r3k2r/8/8/8/8/8/4K3/R6R w KQkq", "kq"],
    ["with the king off its square", "r3k2r/8/8/8/8/8/8/R2K3R w KQkq", "kq"],
    ["with the rook out of its corner", "4k3/8/8/8/8/8/8/R3K1R1 w KQ", "Q"],
    ["in mixed spelling", "r3k2r/8/8/8/8/8/8/R3K2R w HQkq", "KQkq"],
    ["in Shredder-FEN", "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb", "GBgb"],
  ])("castling rights %s", (_, fen, rights) => expect(tidy(fen).split(" ")[2]).toBe(rights));

  test("X-FEN, where a letter names an inner rook", () => {
    const position = unwrap(parseFen("rr2k3/8/8/8/8/8/8/4K1RR w Gq - 0 1", { chess960: true }));
    expect(formatFen(position, "shredder")).toContain(" Ga ");
    expect(formatFen(position, "x-fen")).toContain(" Gq ");
  });

  test.each([
    ["usable", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "d6"],
    ["with no capturer", "4k3/8/8/3p4/8/8/8/4K3 w - d6", "-"],
    ["with no victim", "4k3/8/8/4P3/8/8/8/4K3 w - d6", "-"],
    ["on the wrong rank", "4k3/8/8/8/3pP3/8/8/4K3 w - e3", "-"],
    ["that would open the rank", "7k/8/8/K2pP2r/8/8/8/8 w - d6", "-"],
  ])("an en-passant square %s", (_, fen, square) => expect(tidy(fen).split(" ")[3]).toBe(square));
});

test.each([
  ["", "the FEN is empty"],
  ["8/8/8 w", "the board has 3 ranks, expected 8"],
  ["4k3/8/9/8/8/8/8/4K3", "rank 6 has 9 squares, expected 8"],
  ["4k3/8/8/8/8/8/8/4K2X", 'rank 1 holds "X", which is not a piece'],
  ["4k3/8/8/8/8/8/8/4K3 x", 'the side to move is "x"'],
  ["4k3/8/8/8/8/8/8/4K3 w Z", 'the castling rights are "Z"'],
  ["4k3/8/8/8/8/8/8/4K3 w - e9", 'the en-passant square is "e9"'],
  ["4k3/8/8/8/8/8/8/4K3 w - - -1", 'the half-move clock is "-1"'],
  ["4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", '"e4" follows the six fields'],
  ["8/8/8/3k4/8/8/P7/8 w", "White has 0 kings, expected 1"],
  ["P3k3/8/8/8/8/8/8/4K3", "a pawn stands on a8"],
  ["4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check, but it is not Black's move"],
])("refuses %j", (fen, message) => expect(describeFenError(parseFen(fen).error)).toContain(message));

test("damaged text is read or refused, never thrown at", () => {
  const damaged = fc
    .tuple(fc.nat(60), fc.nat(4), fc.string({ maxLength: 3 }))
    .map(([at, cut, text]) => START_FEN.slice(0, at) + text + START_FEN.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(damaged, fc.string({ unit: "binary" })), (text) => {
      const result = parseFen(text);
      if (result.ok) expect(tidy(formatFen(result.value))).toBe(formatFen(result.value));
      else expect(describeFenError(result.error)).not.toBe("");
    }),
    { numRuns: 1000 },
  );
});

test("the 960 starting positions differ, and all may castle both ways", () => {
  const fens = Array.from({ length: 960 }, (_, number) => tidy(chess960Fen(number)));
  expect(new Set(fens).size).toBe(960);
  expect(fens.every((fen) => fen.split(" ")[2].length === 4)).toBe(true);
  expect(fens[518]).toBe(START_FEN);
  expect(fens[0]).toMatch(/^bbqnnrkr/);
});
