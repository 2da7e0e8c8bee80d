import { formatFen, parseFen } from "@ferz/board";
import { anyGames } from "@ferz/movegen/arbitraries";
import { unwrap } from "@ferz/types";
import fc from "fast-check";
import { expect, test } from "vitest";
import { countTerms } from "./terms";

function countsOf(fen) {
  const terms = new Int16Array(128);
  countTerms(unwrap(parseFen(fen)), terms);
  return Array.from(terms, (term) => term / 128);
}

test("a rook, a bishop and a passed pawn are counted against a loose knight", () => {
  const expected = {
    knights: [0, 0, 0, 0, 0],
    bishops: [9, 0, 7, 1, 0],
    rooks: [9, 0, 9, 0, 0],
    queens: [0, 0, 0, 0, 0],
    placement: [2, 2, 0, 1],
    threats: [0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0],
    weaknesses: [0, 1, 0, 0, 1, 0, 0],
    king: [3, 2, 0, 0, 0, 0],
    pawns: [3, 0, 1, 0, 0, 3],
    passed: [0, 1, 0, 0, 0, 0, 1, 0],
  };
  expect(countsOf("6k1/5pp1/7p/1P1n4/8/2B5/5PPP/3R2K1 w - - 0 1").slice(0, 64)).toEqual(
    Object.values(expected).flat(),
  );
});

test("a knight's fork and a pin are seen", () => {
  // The knight checks from c7 and d6, and the rook by taking the bishop.
  const [checks, xRays, forks] = countsOf("r3k3/4b3/8/1N6/8/8/8/4R1K1 w - - 0 1").slice(46, 49);
  expect({ checks, xRays, forks }).toEqual({ checks: 3, xRays: 1, forks: 1 });
});

test("the terms stay when the colours are swapped, or the board is mirrored", () => {
  const swapCase = (text) =>
    text.replace(/[a-z]/gi, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase()));
  fc.assert(
    fc.property(anyGames, ({ position }) => {
      const [board, turn] = formatFen(position).split(" ");
      const ranks = board.split("/");
      const counts = countsOf(`${board} ${turn} - - 0 1`);
      expect(
        countsOf(`${swapCase(ranks.toReversed().join("/"))} ${turn === "w" ? "b" : "w"} - - 0 1`),
      ).toEqual(counts);
      expect(
        countsOf(`${ranks.map((rank) => [...rank].reverse().join("")).join("/")} ${turn} - - 0 1`),
      ).toEqual(counts);
    }),
  );
});
