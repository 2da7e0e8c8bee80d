import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { applyMove, chooseMove, createEngine, createInitialGameState, getLegalMoves } from ".";
import { finalAnalysis } from "./internal";

const engine = createEngine();
afterAll(() => engine.dispose());

const START = createInitialGameState();
const BLACK_MATES_IN_TWO = createInitialGameState("r7/8/8/8/8/5k2/8/7K b - - 0 1");
const MATED = createInitialGameState("R6k/8/6K1/8/8/8/8/8 b - - 0 1");

test("analysis deepens to its limit, with distinct playable lines, best first", async () => {
  const reports = [];
  for await (const report of engine.analyse(START, { depth: 7, lines: 3 })) reports.push(report);
  const depths = reports.map(({ depth }) => depth);
  expect(depths).toEqual(depths.toSorted((a, b) => a - b));
  const { depth, lines } = reports.at(-1);
  expect([depth, new Set(lines.map(({ moves }) => moves[0].san)).size]).toEqual([7, 3]);
  expect(lines[0].score).toBeGreaterThanOrEqual(lines[2].score);
  lines[0].moves.reduce((state, move) => {
    const next = applyMove(state, move.san).state;
    expect(next.lastMove).toEqual(move);
    return next;
  }, START);
});

test("scores, mates and chances are White's", async () => {
  const [mating] = (await finalAnalysis(engine, BLACK_MATES_IN_TWO, { depth: 10 })).lines;
  expect(mating).toMatchObject({ mate: -2, winProbability: 0, drawProbability: 0 });
  expect(mating.score).toBeLessThan(-30_000);
  const [over] = (await finalAnalysis(engine, MATED, { depth: 1 })).lines;
  expect(over).toMatchObject({ mate: 0, winProbability: 1, moves: [] });
});

test("endless analysis ends on a signal or a break, and frees the engine", async () => {
  const controller = new AbortController();
  for await (const _ of engine.analyse(START, { signal: controller.signal })) controller.abort();
  for await (const _ of engine.analyse(START)) break;
  for await (const _ of engine.analyse(START, { signal: AbortSignal.abort() })) expect.unreachable();
  expect((await finalAnalysis(engine, START, { depth: 2 })).depth).toBe(2);
});

test("calls that wait their turn can be cancelled while the caller's thread runs on", async () => {
  const endless = engine.analyse(START)[Symbol.asyncIterator]();
  await endless.next();
  await sleep(20);
  expect(await finalAnalysis(engine, START, { signal: AbortSignal.timeout(20) })).toBeUndefined();
  await expect(engine.chooseMove(START, "max", { signal: AbortSignal.timeout(20) })).rejects.toThrow(
    /timeout/,
  );
  await endless.return();
  expect(getLegalMoves(START)).toContainEqual(await engine.chooseMove(START, "easy"));
});

test("time spent waiting for the engine is not thinking time", async () => {
  const started = performance.now();
  await Promise.all([1, 2, 3].map(() => finalAnalysis(engine, START, { moveTime: 100 })));
  expect(performance.now() - started).toBeGreaterThan(280);
});

test("disposing ends what runs and refuses what follows", async () => {
  const doomed = createEngine();
  for await (const _ of doomed.analyse(START)) {
    const waiting = expect(doomed.chooseMove(START, "max")).rejects.toThrow(/disposed/);
    await Promise.all([waiting, doomed[Symbol.asyncDispose]()]);
  }
  await expect(doomed.chooseMove(START, "easy")).rejects.toThrow(/disposed/);
});

test("every difficulty gives a legal move, for callers at once", async () => {
  const moves = await Promise.all(
    ["easy", "medium", "hard", "max", 0, 1234, 9999].map((each) => chooseMove(START, each)),
  );
  for (const move of moves) expect(getLegalMoves(START)).toContainEqual(move);
});

test("mistakes in a call are named", async () => {
  await expect(chooseMove(MATED, "easy")).rejects.toThrow(/game is over/);
  await expect(chooseMove(START, "brutal")).rejects.toThrow(/difficulty must be/);
  await expect(finalAnalysis(engine, START, { depth: 0 })).rejects.toThrow(/depth must be/);
  await expect(createEngine({ threads: 0 }).chooseMove(START, "easy")).rejects.toThrow(/threads must be/);
});
