import { unwrap } from "@ferz/types";
import { findStockfish } from "@ferz/uci/client";
import { expect, test } from "vitest";
import { engine, settings } from "../testing";
import { enter } from "./entry";

const errorOf = async (spec) => (await enter([spec], settings().rules)).error;
const saying = (line, spec) => engine(["complain", line], { options: [["EvalFile", "error.nnue"]], ...spec });

test.each([
  'info string error: cannot load "a.nnue": no such file',
  "info string ERROR: a.nnue is no network",
  "info string CRITICAL ERROR: bad header",
  "info string Found 0 tablebases",
  "Could not open the weights",
  "! Failed to read the file",
])("%j stops the match", async (line) => {
  expect(await errorOf(saying(line))).toContain(
    `as its options are set: ${line.replace("info string ", "")}`,
  );
});

test.each([
  ["info string loaded error.nnue", {}],
  ["info string found 35 WDL and 0 DTZ tablebase files", {}],
  ["info string error: no book", { ignoreErrors: true }],
])("%j with %j does not", async (line, spec) => {
  expect(await errorOf(saying(line, spec))).toBeUndefined();
});

test("Stockfish, which looks at its network only when it searches, is caught too", async () => {
  const spec = engine([], { command: unwrap(findStockfish()), options: [["EvalFile", "typo.nnue"]] });
  // The build on npm crashes instead.
  expect(await errorOf(spec)).toMatch(/^Stockfish .* (?:reports an error|crashed)/);
});
