import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeModel, drawFrom, encodeModel, levelAt, MAX_ELO, MIN_ELO } from ".";
import { BOOK_ROWS, bookCues } from "./book";

const file = readFileSync(new URL("../human.model", import.meta.url));

test("the shipped model is at most 300 KB gzipped, and is written back as it was read", () => {
  expect(gzipSync(file).length).toBeLessThan(300_000);
  expect(file.equals(encodeModel(decodeModel(file)))).toBe(true);
});

test("a model that is cut short is refused", () => {
  expect(() => decodeModel(file.subarray(0, -1))).toThrow("damaged");
});

test("a higher rating never looks less far, or cares less", () => {
  for (let elo = MIN_ELO; elo < MAX_ELO; elo += 10) {
    const [lower, higher] = [levelAt(elo), levelAt(elo + 10)];
    expect(higher.depth).toBeGreaterThanOrEqual(lower.depth);
    expect(higher.care).toBeGreaterThanOrEqual(lower.care);
  }
});

test("each of the book's cues keeps to its own rows", () => {
  const counts = fc.array(fc.oneof(fc.constant([]), fc.array(fc.nat(1e6), { minLength: 3, maxLength: 3 })));
  fc.assert(
    fc.property(counts, fc.integer({ min: 0, max: 3500 }), (counts, rating) => {
      for (const rows of bookCues(counts, rating))
        expect(rows.map((row) => Math.floor((3 * row) / BOOK_ROWS))).toEqual([0, 1, 2]);
    }),
  );
});

test("a draw falls on each move as often as its chance, and never on one that has none", () => {
  const draws = Array.from({ length: 100 }, (_, index) => drawFrom([0, 0.25, 0, 0.75, 0], index / 100));
  expect(draws).toEqual([...Array(25).fill(1), ...Array(75).fill(3)]);
  expect(drawFrom([0.3, 0.6, 0], 0.95)).toBe(1);
});
