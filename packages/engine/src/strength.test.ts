import { chess960Fen, START_FEN } from "@ferz/board";
import { chancesOf, FITTED_DEPTH, HIDDEN, levelAt, rowCountOf } from "@ferz/human";
import { legalMoves, outcomeOf, play } from "@ferz/movegen";
import { gameAt, KIWIPETE } from "@ferz/movegen/arbitraries";
import { destination, origin, squareName } from "@ferz/types";
import { afterAll, expect, test } from "vitest";
import { humanModel, limitedTo, MAX_ELO, MIN_ELO, startEngine } from ".";
import { startBigIntEngine } from "./bigint";

const engine = startEngine();
afterAll(() => engine.dispose());

const firstMove = async (search) => (await search).report.lines[0].moves[0];
const levelMove = (elo, game, seed, on = engine) =>
  firstMove(limitedTo(elo, on, seed).search({ game, limits: {} }));
const mates = (game, move) => outcomeOf(play(game, move))?.kind === "checkmate";
const nameOf = (move) => squareName(origin(move)) + squareName(destination(move));

/** That the level plays a move for which `holds` is true. */
async function chanceOf(elo, game, holds) {
  const level = levelAt(elo);
  const survey = await engine.survey({ game, limits: {} }, Math.floor(level.depth));
  const chances = chancesOf(await humanModel(), game.position, survey, level);
  return chances.reduce((sum, chance, index) => sum + (holds(survey.moves[index]) ? chance : 0), 0);
}

test("the model has a row for every cue", async () => {
  const survey = await engine.survey({ game: gameAt(KIWIPETE), limits: {} }, FITTED_DEPTH);
  expect((await humanModel()).rows.length).toBe(HIDDEN * rowCountOf(survey));
  expect(Math.max(...survey.cues)).toBeLessThan(survey.rowCount);
});

test("both back ends survey alike", async () => {
  const request = { game: gameAt(KIWIPETE), limits: {} };
  expect(await startBigIntEngine().survey(request, FITTED_DEPTH)).toEqual(
    await engine.survey(request, FITTED_DEPTH),
  );
});

test("a seed gives the same game whatever the engine's threads, table and past, and another seed another", async () => {
  const other = startEngine();
  await other.setThreads(2);
  await other.setHashSize(1);
  async function playOut(seed, on, beforeMove) {
    let game = gameAt(chess960Fen(123));
    const moves = [];
    while (moves.length < 16 && !outcomeOf(game)) {
      await beforeMove?.(game);
      game = play(game, await levelMove(2300, game, seed, on));
      moves.push(game.lastMove);
    }
    return moves;
  }
  const moves = await playOut(1, engine);
  expect(await playOut(1, other, (game) => other.search({ game, limits: { nodes: 3000 } }))).toEqual(moves);
  expect(await playOut(2, engine)).not.toEqual(moves);
  await other.dispose();
});

test.each([1000, 1400, 2200])("level %i opens in the centre, and hardly ever at the edge", async (elo) => {
  const opens = (...names) => chanceOf(elo, gameAt(START_FEN), (move) => names.includes(nameOf(move)));
  expect(await opens("e2e4", "d2d4")).toBeGreaterThan(0.7);
  expect(await opens("d2d4")).toBeGreaterThan(0.12);
  expect(await opens("a2a3", "a2a4", "h2h3", "h2h4")).toBeLessThan(0.02);
});

test("the weakest level often misses a threat that a strong one meets", async () => {
  const game = gameAt("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3");
  const allowsMate = (move) =>
    legalMoves(play(game, move).position).some((reply) => mates(play(game, move), reply));
  expect(await chanceOf(MIN_ELO, game, allowsMate)).toBeGreaterThan(0.05);
  expect(await chanceOf(2200, game, allowsMate)).toBeLessThan(0.01);
});

test.each([
  "7k/R7/1R6/8/7p/8/PPP5/1K6 w - - 0 1",
  "6k1/5ppp/8/8/8/7n/5PPP/R6K w - - 0 30",
  "6rk/6pp/8/q5N1/8/8/6PP/3R3K w - - 0 30",
])("from 2000 up, the mate in one in %s is played 19 times in 20", async (fen) => {
  const game = gameAt(fen);
  for (const elo of [2000, 2400, MAX_ELO])
    expect(await chanceOf(elo, game, (move) => mates(game, move))).toBeGreaterThan(0.95);
});

test("it reports once, and keeps to the moves it is given", async () => {
  const game = gameAt(KIWIPETE);
  const searchMoves = legalMoves(game.position).slice(0, 2);
  const reports = [];
  const { report } = await limitedTo(MIN_ELO, engine).search(
    { game, limits: {}, searchMoves },
    { onReport: (each) => reports.push(each) },
  );
  expect(reports).toEqual([report]);
  expect(report.lines).toHaveLength(1);
  expect(searchMoves).toContain(report.lines[0].moves[0]);
});

test.each([{ depth: 1 }, { nodes: 1 }, { clock: { remaining: 0 } }])(
  "%j leaves only the fitted looks",
  async (limits) => {
    const { report } = await limitedTo(MAX_ELO, engine).search({ game: gameAt(KIWIPETE), limits });
    expect(report.depth).toBe(FITTED_DEPTH + 1);
  },
);

test.each([
  "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
  "k7/pp6/1qqqqqqq/qq6/QQ6/1QQQQQQQ/PP6/K7 w - - 0 1",
])("the crowded %s gets a legal move, in few nodes", async (fen) => {
  const game = gameAt(fen);
  const { report, fault } = await limitedTo(1400, engine).search({ game, limits: {} });
  expect(fault).toBeUndefined();
  expect(report.nodes).toBeLessThanOrEqual(50_000);
  expect(legalMoves(game.position)).toContain(report.lines[0].moves[0]);
});

test.each([
  "8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
  "8/8/8/4k3/8/8/8/KR6 w - - 0 1",
  "7K/8/8/8/3k4/8/8/R7 w - - 20 60",
  "8/8/3k4/8/8/8/8/K6R w - - 20 60",
  "8/5p2/4k1p1/8/8/8/5PP1/1QR3K1 w - - 0 40",
])("a middling level mates the full-strength engine from %s", async (fen) => {
  let game = gameAt(fen);
  while (!outcomeOf(game)) {
    const isOurs = game.plies % 2 === 0;
    game = play(
      game,
      await (isOurs
        ? levelMove(1400, game, 1)
        : firstMove(engine.search({ game, limits: { nodes: 10_000 } }))),
    );
  }
  expect([outcomeOf(game).kind, game.plies % 2]).toEqual(["checkmate", 1]);
});
