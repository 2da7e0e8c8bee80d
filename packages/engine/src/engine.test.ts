import { START_FEN } from "@ferz/board";
import { isLegal } from "@ferz/movegen";
import { gameAt, KIWIPETE, moveNamed } from "@ferz/movegen/arbitraries";
import { budgetFor } from "@ferz/search";
import { mateIn } from "@ferz/types";
import { expect, onTestFinished, test } from "vitest";
import { NODE_WORKER } from "#built";
import { startBigIntEngine } from "./bigint";
import { MIB } from "./layout";
import { platform } from "./platform/node";
import { ThreadedEngine } from "./threaded-engine";
import { moduleForThread } from "./wasm-engine";
import { Workers } from "./workers";

const game = gameAt(KIWIPETE);
const playsLegally = ({ report }) => isLegal(game.position, report.lines[0].moves[0]);

/** An engine on real workers, which the test can reach. `prelude` gives code to run first in each, and `alter` sees their replies. */
function start({ prelude = () => "", alter = (reply) => reply, ...changes } = {}) {
  const workers = [];
  const startWorker = (onReply, onDeath) => {
    const index = workers.length;
    const code = `${prelude(index)};${NODE_WORKER}`;
    workers.push(platform.startWorker((reply) => onReply(alter(reply, index)), onDeath, code));
    return workers.at(-1);
  };
  const engine = new ThreadedEngine(new Workers({ ...platform, startWorker, ...changes }, moduleForThread));
  onTestFinished(() => engine.dispose());
  return { engine, workers };
}

/** An endless search, and a call with the means to stop it once it has reported `depth`. */
function searchUntil(engine, depth, act, request = {}) {
  const controller = new AbortController();
  return engine.search(
    { game, limits: {}, signal: controller.signal, ...request },
    { onReport: (report) => report.depth === depth && act(() => controller.abort(), report) },
  );
}

test("a stop ends its own search and no other, however early or late it comes", async () => {
  const { engine } = start();
  const late = new AbortController();
  const depthOf = async (request) => (await engine.search({ game, ...request })).report.depth;
  expect(await depthOf({ limits: {}, signal: AbortSignal.abort() })).toBe(1);
  expect(await depthOf({ limits: { depth: 8 }, signal: late.signal })).toBe(8);
  const { report } = await searchUntil(engine, 1, () => late.abort(), { limits: { depth: 12 } });
  expect(report.depth).toBe(12);
});

test("a call before the last is done is refused, and disposing ends a search", async () => {
  const { engine } = start();
  const searching = searchUntil(engine, 5, () => engine.dispose());
  expect(() => engine.clear()).toThrow("before its last call");
  expect(playsLegally(await searching)).toBe(true);
  await expect(engine.ready()).rejects.toThrow("disposed");
});

test("a node limit is exact, and repeats", async () => {
  const { engine } = start();
  const once = await engine.search({ game, limits: { nodes: 50_001 } });
  await engine.clear();
  const again = await engine.search({ game, limits: { nodes: 50_001 } });
  expect(once.report.nodes).toBe(50_001);
  expect(again.report.lines).toEqual(once.report.lines);
});

test("a spent clock waits for the ponder hit", async () => {
  const hit = new AbortController();
  const request = { limits: { clock: { remaining: 0 } }, ponder: hit.signal };
  const { report } = await searchUntil(start().engine, 9, () => hit.abort(), request);
  expect(report.depth).toBeGreaterThanOrEqual(9);
});

// The BigInt engine reports from within its search, so the hit comes at an exact node.
test.each([
  ["ends the search at once if the move's time is spent", 0.99, false],
  ["lets the search go on if it is not", 0, true],
])("a ponder hit in the middle of a depth %s", async (_, spent, goesOn) => {
  const engine = startBigIntEngine();
  const limits = { clock: { remaining: 1e10 }, depth: 9 };
  const hit = new AbortController();
  let nodesAtHit = 0;
  const { report } = await searchUntil(
    engine,
    8,
    (_, { nodes }) => {
      nodesAtHit ||= nodes;
      hit.abort();
    },
    { limits, ponder: hit.signal, startedAt: performance.now() - spent * budgetFor(limits).hard },
  );
  expect(report.nodes - nodesAtHit > 1024).toBe(goesOn);
});

test.each([
  ["is the result, and the last report", { limits: { nodes: 20_000 } }, true],
  ["does not replace a search to a set depth", { limits: { depth: 6 } }, false],
  ["does not replace several lines", { limits: { nodes: 20_000 }, lines: 2 }, false],
])("a helper's winning line %s", async (_, request, wins) => {
  const lines = [{ score: mateIn(9), bound: "exact", moves: [moveNamed(game.position, "a2a3")] }];
  const { engine } = start({
    alter: (reply, index) =>
      index === 1 && reply.value?.lines ? { ...reply, value: { ...reply.value, lines } } : reply,
  });
  await engine.setThreads(2);
  const reports = [];
  const { report } = await engine.search({ game, ...request }, { onReport: (next) => reports.push(next) });
  expect(report.lines[0].score === mateIn(9)).toBe(wins);
  expect(reports.at(-1)).toEqual(report);
});

test.each([0, 1])("if thread %i dies there is still a move, and then a new thread", async (victim) => {
  const { engine, workers } = start();
  await engine.setThreads(2);
  const result = await searchUntil(engine, 6, (stop) => workers[victim].terminate().then(stop));
  expect([result.fault, playsLegally(result)]).toEqual([
    expect.stringContaining(`thread ${victim + 1} died`),
    true,
  ]);
  const next = await engine.search({ game, limits: { depth: 6 } });
  expect([next.fault, next.report.depth]).toEqual([undefined, 6]);
});

test("if a new thread cannot start, the old number stays", async () => {
  const { engine, workers } = start({
    prelude: (index) => (index === 3 ? "throw new Error('no more')" : ""),
  });
  await engine.setThreads(2);
  expect((await engine.setThreads(4)).error).toMatch(/4 threads: .*no more; keeping .* 2 threads/);
  const { fault } = await engine.search({ game, limits: { depth: 6 } });
  expect([fault, workers.length]).toEqual([undefined, 4 + 2]);
});

test("if the main thread dies while helpers start, none is left waiting", async () => {
  const dieOnSharing = `require("node:worker_threads").parentPort.on("message", (m) => m.helper && process.exit())`;
  const { engine } = start({ prelude: (index) => (index === 0 ? dieOnSharing : "") });
  expect((await engine.setThreads(3)).error).toContain("thread 1 died");
  expect((await engine.setThreads(3)).ok).toBe(true);
});

test("a table that cannot be had leaves the old one, contents and all", async () => {
  const { engine } = start({ maxMemoryBytes: 128 * MIB });
  const undisturbed = start().engine;
  const nodesOf = async (searcher) => (await searcher.search({ game, limits: { depth: 10 } })).report.nodes;
  const [cold, warm] = [await nodesOf(undisturbed), await nodesOf(undisturbed)];
  expect(warm).not.toBe(cold);

  await nodesOf(engine);
  expect((await engine.setHashSize(128)).error).toContain("not enough memory");
  expect(await nodesOf(engine)).toBe(warm);
});

/** As a phone does. */
const refusingAbove = (megabytes) => () =>
  `WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct(Memory, [size]) {
    if (size.maximum > ${16 * megabytes}) throw new RangeError("out of memory");
    return new Memory(size);
  } })`;

test("where the reservation of memory is refused, the engine asks for less", async () => {
  const { engine } = start({ prelude: refusingAbove(200) });
  expect([(await engine.setHashSize(32)).ok, (await engine.setHashSize(128)).ok]).toEqual([true, false]);
  expect((await engine.search({ game, limits: { depth: 6 } })).report.depth).toBe(6);
  await expect(start({ prelude: refusingAbove(8) }).engine.ready()).rejects.toThrow("no memory");
});

test("without shared memory, a stop ends the worker and keeps its last line", async () => {
  const { engine, workers } = start({ sharesMemory: false });
  await engine.setThreads(2);
  const result = await searchUntil(engine, 7, (stop) => stop());
  expect([result.fault, result.report.depth, playsLegally(result)]).toEqual([undefined, 7, true]);
  expect((await engine.search({ game, limits: { depth: 5 } })).report.depth).toBe(5);
  expect(workers).toHaveLength(2);
});

test("an aborted count leaves a working engine", async () => {
  const { engine } = start();
  await engine.setThreads(2);
  const { position } = gameAt(START_FEN);
  await expect(engine.divide(position, 12, { signal: AbortSignal.timeout(100) })).rejects.toThrow(/timeout/);
  const counts = await engine.divide(position, 3);
  expect(counts.reduce((sum, { nodes }) => sum + nodes, 0n)).toBe(8902n);
});
