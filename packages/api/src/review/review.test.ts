import { formatTree, readPgn, treeOfPgn } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { afterAll, describe, expect, test } from "vitest";
import { createEngine, createInitialGameState, fromPgn } from "..";
import { judge, summarise } from "./judge";
import { findOpening } from "./opening";
import { reviewGame } from "./review";

const engine = createEngine();
afterAll(() => engine.dispose());

const treeOf = (text) => unwrap(treeOfPgn(unwrap(readPgn(text)[0]))).tree;
const review = (text) => reviewGame(treeOf(text), { engine, depth: 8 });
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
    /Kb1 \$6 .*Inaccuracy. It misses mate in 1. R[de]8# was best. \[/,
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

test("a second review changes nothing, whatever the engine searched in between", async () => {
  const once = formatTree((await review(SCHOLAR)).tree);
  await reviewGame(treeOf(SCHOLAR), { engine, depth: 11 });
  expect(formatTree((await review(once)).tree)).toBe(once);
});

test("closer looks at most double a review's nodes", async () => {
  let spent = 0;
  // Each position seems a little better for the side to move, so every move is in doubt.
  const doubter = {
    async *analyse(state, options) {
      spent += options.nodes;
      const score = state.turn === "white" ? 30 : -30;
      for await (const analysis of engine.analyse(state, options))
        yield { ...analysis, lines: analysis.lines.map((line) => ({ ...line, score })) };
    },
  };
  await reviewGame(treeOf("1. a3 a6 2. h3 h6 3. Ra2 Ra7 4. Rh2 Rh7"), { engine: doubter, nodes: 500 });
  expect(spent).toBe(2 * 9 * 500);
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
    [0, -34, undefined],
    [0, -35, "inaccuracy"],
    [0, -57, "mistake"],
    [0, -77, "mistake"],
    [0, -78, "blunder"],
    [[1], 1500, "inaccuracy"],
    [[1], 0, "blunder"],
    [[1], [2], undefined],
    [[1], [9], "inaccuracy"],
    [[9], 1500, undefined],
    [-1500, [-1], "blunder"],
    [[-9], [-1], "inaccuracy"],
    [-1500, [-2], "inaccuracy"],
    [[-3], [-1], undefined],
    [-1500, [-9], undefined],
  ])("from %j to %j is %s", (best, after, judgement) => {
    expect(judged(best, after).judgement).toBe(judgement);
  });

  test("another engine's scores are read on its own scale", () => {
    const at = (after) => judge("white", { uci: "played" }, [line(0)], line(after), 600).judgement;
    expect([at(-161), at(-162)]).toEqual(["mistake", "blunder"]);
  });

  test("accuracy is the mean of the arithmetic and the harmonic mean", () => {
    // 100 and 50 have the means 75 and 66.7.
    expect(summarise([judged(0, 0), judged(0, -107)], "white").accuracy).toBe(71);
    expect(summarise([judged(0, 0)], "black").accuracy).toBeUndefined();
  });
});

test("an opening is the last named position, by any order of moves", async () => {
  const [{ state }] = fromPgn("1. Nf3 c5 2. e4 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Rb1");
  expect(await findOpening(state)).toEqual({ eco: "B90", name: "Sicilian Defense: Najdorf Variation" });
  expect(await findOpening(createInitialGameState())).toBeUndefined();
});
