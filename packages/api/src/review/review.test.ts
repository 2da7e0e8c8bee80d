import { formatTree, mainLine, readPgn, treeOfPgn } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { afterAll, describe, expect, test } from "vitest";
import { createEngine, createInitialGameState, fromPgn } from "..";
import { judge, summarise } from "./judge";
import { findOpening } from "./opening";
import { reviewGame } from "./review";

const engine = createEngine();
afterAll(() => engine.dispose());

const treeOf = (text) => unwrap(treeOfPgn(unwrap(readPgn(text)[0]))).tree;
async function review(text) {
  await engine.clear();
  return reviewGame(treeOf(text), { engine, depth: 8 });
}
const SCHOLAR = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#";

test("a review blames the move that allowed the mate, and not the mate", async () => {
  const { moves, white, black, tree } = await review(SCHOLAR);
  expect(moves[5]).toMatchObject({ mover: "black", judgement: "blunder", after: { mate: 1 } });
  expect(moves[6]).toMatchObject({ mover: "white", judgement: undefined, loss: 0, accuracy: 100 });
  expect(black).toMatchObject({ moves: 3, blunder: 1 });
  expect(black.accuracy).toBeLessThan(white.accuracy);
  expect(tree.tags).toMatchObject({ ECO: "C23", Opening: "Bishop's Opening", Annotator: "Ferz" });
});

test("a mate in one that is missed gets a mark", async () => {
  const { tree } = await review('[FEN "6k1/5ppp/8/8/8/8/Q7/K2RR3 w"] 1. Kb1');
  expect(formatTree(tree).replaceAll("\n", " ")).toMatch(
    /Kb1 \$6 .*Inaccuracy. It misses mate in 1. R[de]8# was best/,
  );
});

test("a null move is not judged", async () => {
  const { moves, black } = await review("1. e4 e5 2. Qh5 Nc6 3. Bc4 -- 4. Qxf7#");
  expect([moves[5].judgement, black.moves]).toEqual([undefined, 2]);
});

test("a review with no engine given can be aborted", async () => {
  const controller = new AbortController();
  const options = {
    depth: 1,
    signal: controller.signal,
    onMove: () => controller.abort(new Error("enough")),
  };
  await expect(reviewGame(fromPgn(SCHOLAR)[0].state, options)).rejects.toThrow("enough");
});

describe("a second review", () => {
  test("changes nothing, and keeps what the author wrote", async () => {
    const own =
      "{Mine} 1. e4 {[%eval 0.3] [%clk 0:01:00]} e5 2. Bc4 Nc6 3. Qh5 Nf6?? {oops} (3... g6) 4. Qxf7#";
    const once = formatTree((await review(own)).tree);
    const { tree } = await review(once);
    expect(formatTree(tree)).toBe(once);
    expect(once.match(/%eval/g)).toHaveLength(6);
    const nodes = mainLine(tree);
    expect([tree.root.comments[0], nodes[0].clock, nodes[5].glyphs, nodes[5].comments[1]]).toEqual([
      "Mine",
      60_000,
      [4],
      "oops",
    ]);
    expect(nodes[4].children[1]).toMatchObject({ move: { san: "g6" }, children: [] });
  });

  // The mate is the engine's own choice, so the new review has nothing to say of it.
  const START = '[FEN "7k/8/6K1/8/8/8/8/R7 w"]';
  const OLD_SUMMARY = "{White: average loss 9 cp, 0 inaccuracies, 0 mistakes, 1 blunder.}";
  test.each([
    [
      `${OLD_SUMMARY} 1. Ra8# $4 {[%eval 1.00] Blunder. Ra7 was best.} {[%eval 0.5]} (1. Ra7 Kg8 {#2})`,
      "1. Ra8#",
    ],
    [
      "1. Ra8# $4 {Blunder: Ra7 was best. So I thought} (1. Ra7 Kg8 {#2}) (1. Ra7)",
      "1. Ra8# $4 {So I thought} (1. Ra7)",
    ],
    ["1. Ra8# $2 {Mistake. Ra7 was best.} (1. Ra7 $1 Kg8 {#2})", "1. Ra8# (1. Ra7 $1 Kg8 {#2})"],
    [
      '[Annotator "lichess.org"] 1. Ra8#?! {Inaccuracy. Ra7 was best.} (1. Ra7 Kg8) (1. Ra6)',
      "1. Ra8# (1. Ra6)",
    ],
    ["1. Ra8# $4 (1. Ra7 {+1.00})", "1. Ra8# $4 (1. Ra7 {+1.00})"],
  ])("replaces only the review in %s", async (before, after) => {
    const { tree } = await review(`${START} ${before}`);
    expect(tree.root.children).toEqual(treeOf(`${START} ${after}`).root.children);
    expect(tree.root.comments).toEqual([
      expect.stringMatching(/^White: accuracy 100%, [^.]*\. Black: [^.]*\.$/),
    ]);
  });
});

describe("judging", () => {
  const line = (value) => ({
    moves: [{ uci: "best" }],
    ...(typeof value === "number"
      ? { score: value }
      : { score: Math.sign(value[0]) * 31_000, mate: value[0] }),
  });
  const judged = (best, after) => judge("white", { uci: "played" }, [line(best)], line(after));

  // A mate is in brackets.
  test.each([
    [0, -52, undefined],
    [0, -53, "inaccuracy"],
    [0, -106, "mistake"],
    [0, -162, "blunder"],
    [[1], 1500, "inaccuracy"],
    [[1], 0, "blunder"],
    [[1], [2], undefined],
    [[1], [9], "inaccuracy"],
    [[9], 1500, undefined],
    [-1500, [-1], "inaccuracy"],
    [[-3], [-1], undefined],
    [-1500, [-9], undefined],
  ])("from %j to %j is %s", (best, after, judgement) => {
    expect(judged(best, after).judgement).toBe(judgement);
  });

  test("accuracy is the mean of the arithmetic and the harmonic mean", () => {
    // 100 and 50 have the means 75 and 66.7.
    expect(summarise([judged(0, 0), judged(0, -161)], "white").accuracy).toBe(71);
    expect(summarise([judged(0, 0)], "black").accuracy).toBeUndefined();
  });
});

test("an opening is the last named position, by any order of moves", async () => {
  const [{ state }] = fromPgn("1. Nf3 c5 2. e4 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Rb1");
  expect(await findOpening(state)).toEqual({ eco: "B90", name: "Sicilian Defense: Najdorf Variation" });
  expect(await findOpening(createInitialGameState())).toBeUndefined();
});
