import { expect, test } from "vitest";
import { cellOf, placementOf, squareAt } from "./placement";

test("a FEN's men stand on their squares", () => {
  expect(Object.fromEntries(placementOf("4k2r/8/8/8/3P4/8/8/N3K3 w k - 0 1"))).toEqual({
    e8: { side: "black", role: "king" },
    h8: { side: "black", role: "rook" },
    d4: { side: "white", role: "pawn" },
    a1: { side: "white", role: "knight" },
    e1: { side: "white", role: "king" },
  });
});

test.each([
  ["white", "b8"],
  ["black", "g1"],
] as const)("with %s below, the top row's second square is %s", (bottom, square) => {
  expect(squareAt(1, 0, bottom)).toBe(square);
  expect(cellOf(square, bottom)).toEqual([1, 0]);
});
