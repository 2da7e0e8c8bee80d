import { afterAll, expect, test } from "vitest";
import {
  countVariations,
  createEngine,
  createInitialGameState,
  findThreat,
  fromPgn,
  hintFor,
  judgeRetry,
  mainLine,
  readTrees,
  reviewGame,
  summarisePlayer,
  writeTree,
} from "..";
import { findPuzzles } from "./puzzles";

const engine = createEngine();
afterAll(() => engine.dispose());
const options = { engine, depth: 7 };

const treeOf = (text) => readTrees(text)[0].tree;
const stateOf = (text) => fromPgn(text)[0].state;
const PETROV = "1. e4 e5 2. Nf3 Nf6 3. Nxe5 Nxe4 4. Qe2";
const SCHOLAR = "1. e4 e5 2. Bc4 Nc6 3. Qh5";
const MISSED_FORK = '[FEN "r3k3/pp5p/8/3N4/8/8/PP5P/6K1 w"] 1. h3';

test("a review names the tactic that wins the queen", async () => {
  const { moves, tree } = await reviewGame(treeOf(`${PETROV} Nf6`), options);
  expect(moves[7].reason).toMatch(/^It loses the queen .*to the discovered check Nc6\+\.$/);
  expect(moves[7].motifs).toContain("discoveredAttack");
  expect(mainLine(tree)[7].comments[0]).toMatch(/^Blunder. It loses the queen .* Refutation: 5. Nc6\+ /);
});

test("stalemate is a reason of its own", async () => {
  const { moves } = await reviewGame(treeOf('[FEN "7k/8/6K1/8/8/8/Q7/8 w"] 1. Qf7'), options);
  expect(moves[0]).toMatchObject({ judgement: "blunder", reason: "It gives stalemate.", refutation: [] });
});

test("a threat is what passing would allow", async () => {
  expect(await findThreat(stateOf(SCHOLAR), options)).toMatchObject({
    description: "White threatens mate in 1 with Qxf7#.",
    arrows: [
      { from: "h5", to: "f7" },
      { from: "f7", to: "e8" },
    ],
  });
  for (const state of [
    createInitialGameState(),
    stateOf("1. e4 f6 2. Qh5+"),
    stateOf(`${SCHOLAR} Nf6 4. Qxf7#`),
  ])
    expect(await findThreat(state, options)).toBeUndefined();
});

test("a retry passes if it is about as good as the best, and is otherwise refuted", async () => {
  const before = createInitialGameState("6k1/5ppp/8/8/8/8/r4PPP/3RR1K1 w");
  const [missed] = (await reviewGame(treeOf(`[FEN "${before.fen}"] 1. Ra1`), options)).moves;
  const retry = (move) => judgeRetry(before, missed, move, options);
  expect([(await retry("Rd8#")).passes, (await retry({ from: "e1", to: "e8" })).passes]).toEqual([
    true,
    true,
  ]);
  for (const move of ["Ra1", "h3"])
    expect(await retry(move)).toMatchObject({ passes: false, reason: "It misses a back-rank mate in 1." });
  await expect(retry("Ke3")).rejects.toThrow("not a legal move");

  const blunder = (await reviewGame(treeOf(`${SCHOLAR} Nf6`), options)).moves[5];
  expect(await judgeRetry(stateOf(SCHOLAR), blunder, "a6", options)).toMatchObject({
    passes: false,
    refutation: [{ san: "Qxf7#" }],
  });
});

test("a mistake with one solution is a puzzle and has a hint, and one with two is no puzzle", async () => {
  async function puzzlesOf(text) {
    const { tree, moves } = await reviewGame(treeOf(text), options);
    return { moves, puzzles: await findPuzzles(tree, moves, ["white"], options) };
  }
  const { moves, puzzles } = await puzzlesOf(MISSED_FORK);
  expect(hintFor(moves[0])).toEqual({ square: "d5", text: "Look for a fork." });
  expect(puzzles.map((puzzle) => writeTree(puzzle).replaceAll("\n", " "))).toEqual([
    expect.stringMatching(
      /\{White to move.\} 1. Nc7\+ \(1. h3 \$4 \{Played in the game. It misses .*\) 1... K\w\d 2. Nxa8/,
    ),
  ]);
  expect((await puzzlesOf('[FEN "6k1/5ppp/8/8/8/8/r4PPP/3RR1K1 w"] 1. h3')).puzzles).toEqual([]);
});

test("variations are reviewed on request, at any depth, and otherwise said to be left out", async () => {
  const tree = treeOf("1. e4 e5 2. Nf3 (2. Bc4 Nf6 3. d3 (3. Qh5 {mine}) Bc5) Nc6 *");
  expect(writeTree((await reviewGame(tree, options)).tree).replaceAll("\n", " ")).toContain(
    "variations were left out",
  );

  const counts = [];
  const review = await reviewGame(tree, {
    ...options,
    variations: true,
    onProgress: (...count) => counts.push(count),
  });
  expect([countVariations(tree), review.variations.map(({ path }) => path), counts.at(-1)]).toEqual([
    2,
    [
      [0, 0, 1],
      [0, 0, 1, 0, 1],
    ],
    [9, 9],
  ]);
  const written = writeTree(review.tree);
  expect(written.replaceAll("\n", " ")).toMatch(
    /3. Qh5 \$4 \{\S+ \S+ Blunder. It leaves the queen hanging to Nxh5.*mine/,
  );
  expect(written).not.toContain("left out");
  expect(writeTree((await reviewGame(treeOf(written), { ...options, variations: true })).tree)).toBe(written);
});

test("a player's figures count their own moves, and lead to their mistakes", async () => {
  const games = [];
  for (const text of [
    `[White "Bo"] [Black "Ann"] ${SCHOLAR} Nf6 {[%clk 0:00:08]}`,
    '[White "Bo"] [Black "Cy"] 1. f3 e5 2. g4',
    `[White "ANN"] [Black "Bo"] ${MISSED_FORK}`,
  ])
    games.push(await reviewGame(treeOf(text), options));
  const [mate, fork] = [
    { game: 0, ply: 5 },
    { game: 2, ply: 0 },
  ];
  expect(summarisePlayer("ann", games)).toMatchObject({
    overall: { games: 2, moves: 4, blunder: 2, positions: [mate, fork] },
    byPhase: [
      { name: "Opening", games: 1, accuracy: games[0].black.accuracy },
      { name: "Endgame", positions: [fork] },
    ],
    byColor: [
      { name: "White", moves: 1 },
      { name: "Black", moves: 3 },
    ],
    byOpening: [{ name: "Bishop's Opening" }, { name: "Unnamed" }],
    byTimeLeft: [{ name: "Under 10 s", moves: 1, positions: [mate] }],
    allowed: [{ motif: "mate", games: 1, positions: [mate] }],
    missed: [{ motif: "fork", games: 1, positions: [fork] }],
  });
});
