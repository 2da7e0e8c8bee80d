import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { applyMove, chooseMove, createEngine, createInitialGameState, getLegalMoves, reviewGame } from "..";

const engine = createEngine();
afterAll(() => engine.dispose());

const START = createInitialGameState();
const BLACK_MATES_IN_TWO = createInitialGameState("r7/8/8/8/8/5k2/8/7K b - - 0 1");
const MATED = createInitialGameState("R6k/8/6K1/8/8/8/8/8 b - - 0 1");

async function finalAnalysis(position, options) {
  const reports = [];
  for await (const report of engine.analyse(position, options)) reports.push(report);
  return reports.at(-1);
}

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
  const [mating] = (await finalAnalysis(BLACK_MATES_IN_TWO, { depth: 10 })).lines;
  expect(mating).toMatchObject({ mate: -2, winProbability: 0, drawProbability: 0 });
  expect(mating.score).toBeLessThan(-30_000);
  const [over] = (await finalAnalysis(MATED, { depth: 1 })).lines;
  expect(over).toMatchObject({ mate: 0, winProbability: 1, moves: [] });
});

test("endless analysis ends on a signal or a break, and frees the engine", async () => {
  const controller = new AbortController();
  for await (const _ of engine.analyse(START, { signal: controller.signal })) controller.abort();
  for await (const _ of engine.analyse(START)) break;
  for await (const _ of engine.analyse(START, { signal: AbortSignal.abort() })) expect.unreachable();
  expect((await finalAnalysis(START, { depth: 2 })).depth).toBe(2);
});

test("calls that wait their turn can be cancelled while the caller's thread runs on", async () => {
  const endless = engine.analyse(START)[Symbol.asyncIterator]();
  await endless.next();
  await sleep(20);
  expect(await finalAnalysis(START, { signal: AbortSignal.timeout(20) })).toBeUndefined();
  await expect(engine.chooseMove(START, "max", { signal: AbortSignal.timeout(20) })).rejects.toThrow(
    /timeout/,
  );
  await endless.return();
  expect(getLegalMoves(START)).toContainEqual(await engine.chooseMove(START, "easy"));
});

test("time spent waiting for the engine is not thinking time", async () => {
  const started = performance.now();
  await Promise.all([1, 2, 3].map(() => finalAnalysis(START, { moveTime: 100 })));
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
  await expect(finalAnalysis(START, { depth: 0 })).rejects.toThrow(/depth must be/);
  await expect(createEngine({ threads: 0 }).chooseMove(START, "easy")).rejects.toThrow(/threads must be/);
});

test("a seed fixes a level's move", async () => {
  const fen = "rnbqkbnr/ppppppp1/7p/8/8/P7/1PPPPPPP/RNBQKBNR w KQkq - 0 2";
  const moves = () => Promise.all([1, 2, 3, 4, 5, 6].map((seed) => chooseMove(fen, 600, { seed })));
  const first = await moves();
  expect(await moves()).toEqual(first);
  expect(new Set(first.map(({ to }) => to)).size).toBeGreaterThan(1);
  await expect(chooseMove(fen, 600, { seed: 0.5 })).rejects.toThrow("seed must be a whole number");
});

test("an unknown option is an error that names the right one", async () => {
  const analysing = (options) => engine.analyse(START, options).next();
  await expect(analysing({ movetime: 100 })).rejects.toThrow('"movetime". Did you mean "moveTime"?');
  await expect(analysing({ MultiPV: 2 })).rejects.toThrow('mean "lines"');
  await expect(analysing({ ponder: true })).rejects.toThrow('"ponder". Its options are depth, nodes');
  await expect(analysing(12)).rejects.toThrow("an object of options, not 12");
  await expect(chooseMove(START, "max", { max_depth: 3 })).rejects.toThrow('mean "depth"');
  await expect(chooseMove(START, "max", { clock: { remaining: 9, inc: 1 } })).rejects.toThrow(
    'mean "increment"',
  );
  await expect(reviewGame(START, { node: 100 })).rejects.toThrow('mean "nodes"');
  expect(() => createEngine({ hash: 64 })).toThrow('mean "hashMb"');
});

test("searchMoves keeps both calls to the moves named, and must name legal ones", async () => {
  const searchMoves = ["a3", "h2h4", { from: "a2", to: "a3" }];
  const { lines } = await finalAnalysis(START, { depth: 4, lines: 5, searchMoves });
  expect(lines.map(({ moves }) => moves[0].san).sort()).toEqual(["a3", "h4"]);
  for (const difficulty of ["easy", "max"])
    expect(await chooseMove(START, difficulty, { depth: 3, searchMoves: ["Nh3"] })).toEqual({
      from: "g1",
      to: "h3",
    });
  await expect(chooseMove(START, "easy", { searchMoves: ["e5"] })).rejects.toThrow("e5 is not a legal move");
  await expect(chooseMove(START, "easy", { searchMoves: [] })).rejects.toThrow("at least one move");
});

test("a FEN serves as a state, and a limit on chooseMove is that of the search", async () => {
  const fen = "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ";
  const sacrifices = async (limit) => {
    await engine.clear();
    return (await engine.chooseMove(fen, "max", limit)).to === "h7";
  };
  expect([await sacrifices({ nodes: 1 }), await sacrifices({ depth: 1 })]).toEqual([false, false]);
  expect(await sacrifices({ nodes: 300_000 })).toBe(true);
  expect((await finalAnalysis(BLACK_MATES_IN_TWO.fen, { depth: 10 })).lines[0].mate).toBe(-2);
  await expect(chooseMove("8/8 w", "easy")).rejects.toThrow("Invalid FEN");
});

test.runIf(availableParallelism() > 1)(
  "an easy move passes hard ones, whether they think or wait",
  async () => {
    const controller = new AbortController();
    const order = [];
    const ask = (name, ...how) => chooseMove(START, ...how).then(() => order.push(name));
    const endless = ask("endless", "max", { moveTime: 1e9, signal: controller.signal });
    const hard = Array.from({ length: 4 * availableParallelism() }, () => ask("hard", "max", { depth: 6 }));
    await Promise.all([...hard, ask("easy", "easy")]);
    controller.abort();
    await expect(endless).rejects.toThrow("abort");
    expect(order.indexOf("easy")).toBeLessThan(hard.length - 1);
  },
);
