import { gzipSync } from "node:zlib";
import { parseFen } from "@ferz/board";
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
  `\nMy suite, from https://example.org/a/b/c\n========\n${BOARD} w - - bm e4`,
  `FEN: ${BOARD} w - - bm e4`,
  `"${BOARD} w - - bm e4"`,
])("%j reads like a clean line", (text) => {
  expect(plain(text)).toEqual([[`${BOARD} w - - 0 1`, { bm: ["e4"] }]]);
});

test.each([
  ['- - bm e4 id "x";', "0 1", { bm: ["e4"], id: ["x"] }],
  ['- - id "x" bm c4 c3 dm 5 c1 "y"', "0 1", { id: ["x"], bm: ["c4", "c3"], dm: ["5"], c1: ["y"] }],
  ["- - c0 I am sure; bm e4", "0 1", { c0: ["I", "am", "sure"], bm: ["e4"] }],
  ["- -1 12 ; bm e4", "1 12", { bm: ["e4"] }],
])("a missing semicolon or space is supplied in %j", (rest, counters, operations) => {
  expect(plain(`${BOARD} w ${rest}`)).toEqual([[`${BOARD} w - - ${counters}`, operations]]);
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

test.each([
  [`${BOARD} w KQkq, - 0 1`, '"KQkq,"'],
  [`${BOARD} w KQkx - 0 1`, '"KQkx"'],
  [`${BOARD} w K Q k q - 0 1`, '"Q"'],
  [`${BOARD} w - e9 0 1`, '"e9"'],
  [`${BOARD} w - - -1 9`, '"-1"'],
  [`1. ${BOARD} w - -\n${BOARD} w - -`, "1 rank"],
])("%j is neither skipped nor given defaults", (text, cause) => {
  const [record] = unwrap(readEpd(text));
  expect(epdPosition(record).error).toEqual({ line: 1, message: expect.stringContaining(cause) });
});

test("moves after a FEN are refused, not ignored", () => {
  expect(readEpd(`${BOARD} w - - 0 1 moves e2e4`).error.message).toMatch(/^moves after a FEN/);
});

test("an opcode is not taken for a missing field, nor a remark for a mistyped one", () => {
  const lines = ["w - D1 6; D2 30", 'w - c1 "x"', "w ce -5", "w - - [0.5]"].map((end) => `${BOARD} ${end}`);
  expect(plain(lines.join("\n"))).toEqual(
    [{ d1: ["6"], d2: ["30"] }, { c1: ["x"] }, { ce: ["-5"] }, { "[0.5]": [] }].map((operations) => [
      `${BOARD} w - - 0 1`,
      operations,
    ]),
  );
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

test("a word processor's dashes are read in a FEN, and left alone in an operand", () => {
  const [record] = unwrap(readEpd('4k3/8/8/8/8/8/4P3/4K3 w – — 7 9 id "a – b";'));
  expect([record.fen, record.operations.get("id")]).toEqual(["4k3/8/8/8/8/8/4P3/4K3 w - - 7 9", ["a – b"]]);
  expect(parseFen("4k3/8/8/8/8/8/4P3/4K3 w – −").ok).toBe(true);
});
