import { START_FEN } from "@ferz/board";
import { isLegal, positionAfter } from "@ferz/movegen";
import { gameAt, KIWIPETE } from "@ferz/movegen/arbitraries";
import { expect, onTestFinished, test } from "vitest";
import { platform } from "./platform/node";
import { ThreadedEngine } from "./threaded-engine";
import { moduleForThread, workersOn } from "./wasm-engine";

const game = gameAt(KIWIPETE);
const playsLegally = ({ report }) => isLegal(game.position, report.lines[0].moves[0]);

/** An engine on real workers, which the test can reach. */
function start(options = {}, changes = {}) {
  const workers = [];
  const messages = [];
  const startWorker = (...handlers) => {
    const worker = platform.startWorker(...handlers);
    workers.push(worker);
    return { ...worker, post: (message) => messages.push(message) && worker.post(message) };
  };
  const engine = new ThreadedEngine(
    workersOn({ ...platform, startWorker, ...changes }, moduleForThread),
    options,
  );
  onTestFinished(() => engine.dispose());
  return { engine, workers, messages };
}

/** An endless search, and a call once it has reported `depth`. */
function searchUntil(engine, depth, act, request = {}) {
  const running = engine.search(
    { game, limits: {}, ...request },
    { onReport: (report) => report.depth === depth && act(running) },
  );
  return running.result;
}

test("a stop that comes early ends its own search and no other", async () => {
  const { engine } = start();
  const first = engine.search({ game, limits: { depth: 8 } });
  const second = engine.search({ game, limits: {} });
  second.stop();
  const third = engine.search({ game, limits: { depth: 9 } });
  await first.result;
  first.stop();
  const results = await Promise.all([first.result, second.result, third.result]);
  expect(results.map(({ report }) => report.depth)).toEqual([8, 1, 9]);
});

test("a node limit is exact, and repeats", async () => {
  const { engine } = start();
  const once = await engine.search({ game, limits: { nodes: 50_001 } }).result;
  await engine.clear();
  const again = await engine.search({ game, limits: { nodes: 50_001 } }).result;
  expect(once.report.nodes).toBe(50_001);
  expect(again.report.lines).toEqual(once.report.lines);
});

test("a spent clock waits for the ponder hit", async () => {
  const limits = { clock: { remaining: 0 } };
  const { report } = await searchUntil(start().engine, 9, (running) => running.ponderHit(), {
    limits,
    ponder: true,
  });
  expect(report.depth).toBeGreaterThanOrEqual(9);
});

test.each([0, 1])("if thread %i dies there is still a move, and then a new thread", async (victim) => {
  const { engine, workers } = start({ threads: 2 });
  const result = await searchUntil(engine, 6, (running) => workers[victim].terminate().then(running.stop));
  expect([result.fault, playsLegally(result)]).toEqual([
    expect.stringContaining(`thread ${victim + 1} died`),
    true,
  ]);
  const next = await engine.search({ game, limits: { depth: 6 } }).result;
  expect([next.fault, next.report.depth]).toEqual([undefined, 6]);
});

test("a table that cannot be had leaves the old one, contents and all", async () => {
  const { engine } = start({}, { maxMemoryBytes: 64 << 20 });
  const undisturbed = start().engine;
  const nodesOf = async (searcher) =>
    (await searcher.search({ game, limits: { depth: 10 } }).result).report.nodes;
  const [cold, warm] = [await nodesOf(undisturbed), await nodesOf(undisturbed)];
  expect(warm).not.toBe(cold);

  await nodesOf(engine);
  expect(await engine.setHashSize(128)).toEqual({
    ok: false,
    error: expect.stringContaining("not enough memory"),
  });
  expect(await nodesOf(engine)).toBe(warm);
});

test("a table full of garbage, as if every entry were torn, still yields legal lines", async () => {
  const { engine, messages } = start({ hashMb: 1 });
  await engine.search({ game, limits: { nodes: 200_000 } }).result;

  // The checks stay, so that entries are found. Each one's move and score go to its neighbour.
  const table = new Int16Array(messages[0].memory.buffer).subarray(-(1 << 19));
  for (let bucket = 0; bucket < table.length - 16; bucket += 16) {
    for (const entry of [0, 5, 10])
      table.copyWithin(bucket + entry + 2, bucket + entry + 18, bucket + entry + 20);
  }
  const { report, fault } = await engine.search({ game, limits: { nodes: 200_000 } }).result;
  expect(fault).toBeUndefined();
  report.lines[0].moves.reduce((position, move) => {
    expect(isLegal(position, move)).toBe(true);
    return positionAfter(position, move);
  }, game.position);
});

test("without shared memory, a stop ends the worker and keeps its last line", async () => {
  const { engine, workers } = start({ threads: 2 }, { sharesMemory: false });
  const result = await searchUntil(engine, 7, (running) => running.stop());
  expect([result.fault, result.report.depth, playsLegally(result)]).toEqual([undefined, 7, true]);
  expect((await engine.search({ game, limits: { depth: 5 } }).result).report.depth).toBe(5);
  expect(workers).toHaveLength(2);
});

test("an aborted count leaves a working engine", async () => {
  const { engine } = start({ threads: 2 });
  const { position } = gameAt(START_FEN);
  await expect(engine.divide(position, 12, { signal: AbortSignal.timeout(100) })).rejects.toThrow(/timeout/);
  const counts = await engine.divide(position, 3);
  expect(counts.reduce((sum, { nodes }) => sum + nodes, 0n)).toBe(8902n);
});
