import { endOfLine, nodeAt } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { MAX_INPUT_BYTES, readInput } from "./read-input";
import { workspaceOfText } from "./workspace";

const FEN = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1";
function endOf(text) {
  const { tree } = unwrap(workspaceOfText(text)).study;
  return nodeAt(tree, endOfLine(tree)).fen;
}

test.each([
  FEN,
  `\ufeff\r\n  ${FEN} \r\n\r\n`,
  `"${FEN}"`,
  `FEN: ${FEN}`,
  `An ending\n${FEN}\n`,
  FEN.replaceAll(" ", "\t"),
  "4k3/8/8/8/8/8/4P3/4K3 b",
  `[FEN "${FEN}"]`,
])("%j is that position", (text) => expect(endOf(text)).toBe(FEN));

test("bare moves are a game", () => expect(endOf("1. Nf3 1/2-1/2")).toMatch(/5N2.* b /));

test.each([
  ["nothing", "", /no FEN and no PGN/],
  ["two positions", `${FEN}\n${FEN}`, /2 positions/],
  ["a long rank", FEN.replace("4P3", "4P4"), /rank 2/],
  ["too much", " ".repeat(MAX_INPUT_BYTES + 1), /over 10 MB/],
])("%s is refused", (_, text, message) => expect(readInput(text).error).toMatch(message));

test("a line of a test suite opens as its position", () => {
  const [entry] = readInput('4k3/8/8/8/8/8/4P3/4K3 b - - bm Kd7; id "a";').value;
  expect(entry.value.tags.get("FEN")).toBe("4k3/8/8/8/8/8/4P3/4K3 b - - 0 1");
});
