import { gzipSync } from "node:zlib";
import { unwrap } from "@ferz/types";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeEpdError, epdPosition, readEpd } from ".";

const BOARD = "4k3/8/8/8/8/8/4P3/4K3";
const plain = (text) =>
  unwrap(readEpd(text)).map(({ fen, operations }) => [fen, Object.fromEntries(operations)]);

test("operations keep their operands, and quotes their semicolons", () => {
  expect(plain(`${BOARD} w - - bm e4 e3; id "a; \\"b\\""; c0 ""; hmvc 3; fmvn 9`)).toEqual([
    [`${BOARD} w - - 3 9`, { bm: ["e4", "e3"], id: ['a; "b"'], c0: [""], hmvc: ["3"], fmvn: ["9"] }],
  ]);
});

test.each([
  `${BOARD} w - - bm e4;`,
  `${BOARD} w - - 0 1 bm e4`,
  `${BOARD} w - -; BM e4;;`,
  `${BOARD} w bm e4`,
  `\ufeff${BOARD}\tw  - - bm e4\0\r\n\r\n\x1a`,
  `My suite\r# a comment\r\r${BOARD} w - - bm e4\r`,
])("%j reads like a clean line", (text) => {
  expect(plain(text)).toEqual([[`${BOARD} w - - 0 1`, { bm: ["e4"] }]]);
});

test("errors name the line", () => {
  const [, bad] = unwrap(readEpd(`${BOARD} w - -\r\n\r\n4k3/8/9/8/8/8/8/4K3 w - -`));
  expect(describeEpdError(epdPosition(bad).error, "book.epd")).toMatch(/^book.epd:3: rank 6 has 9 squares/);
  expect(readEpd(`\n${BOARD} w - - id "open`).error).toEqual({
    line: 2,
    message: "a quotation mark is never closed",
  });
  expect(readEpd(gzipSync(BOARD).toString()).error.message).toMatch(/compressed/);
  expect(readEpd("8/".repeat(60_000)).error.message).toMatch(/over 100000 characters/);
});

test("no text makes it throw", () => {
  const pieces = fc.constantFrom(BOARD, " ", " w", " -", " KQ", " 0", ";", '"', "\\", "\n", " bm", " hmvc");
  fc.assert(
    fc.property(fc.string({ unit: fc.oneof(pieces, fc.string()) }), (text) => {
      const records = readEpd(text);
      const results = records.ok ? records.value.map((record) => epdPosition(record)) : [records];
      for (const result of results) expect(result.ok || result.error.line > 0).toBe(true);
    }),
    { numRuns: 1000 },
  );
});
