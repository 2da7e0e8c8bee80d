import { Readable } from "node:stream";
import { expect, test } from "vitest";
import {
  addLine,
  annotateNode,
  createInitialGameState,
  createTree,
  getStates,
  nodeAt,
  readTrees,
  stateAt,
  streamTrees,
  walkTree,
  writeTree,
} from ".";
import { gameOf } from "./state";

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
])("%s can be streamed", async (name, source) => {
  const results = [];
  for await (const result of streamTrees(source())) results.push(result);
  const [first, second] = readTrees(TEXT);
  const guess = name === "text" ? [] : ["text that is not UTF-8 is read as windows-1252"];
  expect(results).toEqual([{ ...first, warnings: [...guess, ...first.warnings] }, second]);
});

test("a line is added whole or not at all, also to a tree that has been through JSON", () => {
  const tree = JSON.parse(JSON.stringify(createTree(createInitialGameState())));
  const added = addLine(tree, [], [{ from: "e2", to: "e4", promotion: "queen" }, "e5"]);
  expect(writeTree(added.tree)).toContain("1. e4 e5 *");
  expect(stateAt(added.tree, added.path).previous.lastMove.san).toBe("e4");
  expect(addLine(tree, [], ["e4", "e4"])).toEqual({ tree, path: [], error: "e4 is not a legal move" });
});

test("a position is played once, and stays known through edits", () => {
  const [{ tree }] = readTrees("1. e4 e5 2. Nf3 *");
  const game = gameOf(stateAt(tree, [0, 0]));
  const edited = addLine(annotateNode(tree, [0], { glyphs: [1] }), [0, 0], ["d4"]);
  expect(gameOf(stateAt(edited.tree, edited.path)).previous).toBe(game);
  // The same nodes under another root have another past.
  expect(getStates(stateAt({ ...tree, root: tree.root.children[0] }, [0, 0]))).toHaveLength(3);
});

test("a walk holds no paths, so its memory follows the size of the tree", () => {
  const [{ tree }] = readTrees("Nf3 (e3) Nf6 (e6) Ng1 (e3) Ng8 (e6) ".repeat(5000));
  const before = process.memoryUsage().heapUsed;
  const visits = [...walkTree(tree)];
  expect(process.memoryUsage().heapUsed - before).toBeLessThan(100e6);
  expect(visits).toHaveLength(40_001);
  for (const { node, path } of [visits[0], visits[20_000], visits[20_001], visits[40_000]])
    expect(nodeAt(tree, path) === node).toBe(true);
});
