import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { addLine, createInitialGameState, createTree, readTrees, stateAt, streamTrees, writeTree } from ".";

const TEXT = '[White "Müller"] 1. e4 (1. e5) *\n\n1. Ke2 *\n';
const LATIN_1 = Buffer.from(TEXT, "latin1");

test("a game has warnings, or an error and its text", () => {
  expect(readTrees(TEXT)).toMatchObject([
    {
      tree: { tags: { White: "Müller" } },
      warnings: ["line 1: game 1: in a variation, move 1: e5 is not a legal move"],
    },
    { error: "line 3: game 2: move 1: Ke2 is not a legal move", text: "1. Ke2 *" },
  ]);
});

test.each([
  ["text", () => TEXT],
  ["bytes", () => LATIN_1],
  ["a Node stream", () => Readable.from([LATIN_1.subarray(0, 20), LATIN_1.subarray(20)])],
  ["a ReadableStream", () => new Blob([LATIN_1]).stream()],
])("%s can be streamed", async (_name, source) => {
  const results = [];
  for await (const result of streamTrees(source())) results.push(result);
  expect(results).toEqual(readTrees(TEXT));
});

test("a line is added whole or not at all, also to a tree that has been through JSON", () => {
  const tree = JSON.parse(JSON.stringify(createTree(createInitialGameState())));
  const added = addLine(tree, [], [{ from: "e2", to: "e4", promotion: "queen" }, "e5"]);
  expect(writeTree(added.tree)).toContain("1. e4 e5 *");
  expect(stateAt(added.tree, added.path).previous.lastMove.san).toBe("e4");
  expect(addLine(tree, [], ["e4", "e4"])).toEqual({ tree, path: [], error: "e4 is not a legal move" });
});
