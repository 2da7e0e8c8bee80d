import { Random, squaresOf } from "@ferz/types";
import { expect, test } from "vitest";
import { Encoding } from "./encoding";
import { parseMaterial } from "./material";
import { randomEnding } from "./testing";

test("seven men have an index of over 32 bits, which is the same for every reflection of the board", () => {
  const pieces = parseMaterial("KQRBvKRN");
  const encoding = new Encoding(pieces, [2], 0);
  expect(encoding.size).toBe(31332 * 61 * 60 * 59 * 58);

  const random = new Random(1n);
  const indexes = Array.from({ length: 100 }, () => {
    const squares = squaresOf(randomEnding(pieces, random).occupied());
    const images = [0, 7, 56, 63].map((mirror) => encoding.index(squares.map((square) => square ^ mirror)));
    expect(new Set(images).size).toBe(1);
    return images[0];
  });
  expect(new Set(indexes).size).toBe(100);
  expect(Math.max(...indexes)).toBeGreaterThan(2 ** 32);
  expect(Math.max(...indexes)).toBeLessThan(encoding.size);
});
