import { join } from "node:path";
import { anyGames, gameAt } from "@ferz/movegen/arbitraries";
import { MAX_PLY } from "@ferz/types";
import { compile } from "@ferz/wasm";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { bench, startEngine, Tuning } from ".";
import { BENCH_FENS } from "./bench";
import { startBigIntEngine } from "./bigint";
import { endOf, PAGE_BYTES, threadRegion } from "./layout";
import { platform } from "./platform/node";
import { ThreadedEngine } from "./threaded-engine";
import { moduleForThread } from "./wasm-engine";
import { wasmMachine } from "./wasm-machine";
import { Workers } from "./workers";

/** A refactor keeps this. A change in play changes it, and brings a match result. */
const BENCH_NODES = 598073;

const checkedModule = new WebAssembly.Module(
  await compile(join(import.meta.dirname, "core/entry.ts"), { checked: true }),
);
const release = startEngine();
const checked = new ThreadedEngine(new Workers(platform, () => checkedModule));
const helper = new ThreadedEngine(new Workers(platform, () => moduleForThread(1)));
const bigint = startBigIntEngine();
afterAll(() => Promise.all([release, checked, helper, bigint].map((engine) => engine.dispose())));

test("bench has its recorded node count in the main thread's module, the helpers' and the checked one", async () => {
  for (const engine of [release, helper, checked]) expect((await bench(engine)).nodes).toBe(BENCH_NODES);
});

// BigInt is slow, so this takes a third of the positions, and the next test takes them all to a lesser depth.
test.each(BENCH_FENS.filter((_, index) => index % 3 === 2))(
  "BigInt searches the same tree at %s",
  async (fen) => {
    const reports = [];
    for (const engine of [release, bigint]) {
      await engine.clear();
      const { nodes, lines } = (await engine.search({ game: gameAt(fen), limits: { depth: 8 } })).report;
      reports.push({ nodes, lines });
    }
    expect(reports[1]).toEqual(reports[0]);
  },
);

test("a tuner's change reaches the same margin in both back ends", async () => {
  const before = (await bench(release, 4)).nodes;
  const counts = [];
  for (const engine of [release, bigint]) {
    await engine.tune({ aspirationWindow: 30, reductionHistory: 0 });
    counts.push((await bench(engine, 4)).nodes);
    await engine.tune(new Tuning());
  }
  expect(counts[0]).toBe(counts[1]);
  expect(counts[0]).not.toBe(before);
});

test("the back ends agree on perft, evaluation and search", async () => {
  async function answers(engine, game) {
    await engine.clear();
    const { report, fault } = await engine.search({ game, limits: { depth: 3 } });
    return [
      await engine.divide(game.position, 2),
      await engine.evaluate(game.position),
      report.lines,
      report.nodes,
      fault,
    ];
  }
  await fc.assert(
    fc.asyncProperty(anyGames, async (game) => {
      expect(await answers(checked, game)).toEqual(await answers(bigint, game));
    }),
    { numRuns: 30 },
  );
});

test.each([
  ["the most moves a game can reach", "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"],
  ["fifteen queens a side", "qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w"],
  ["a ring of queens", "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w"],
  ["a full board", "rnbqkbnr/pppppppp/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/PPPPPPPP/RNBQKBNR w KQkq"],
  ["a triple check", "4k3/8/8/8/1b2r3/5n2/8/4K3 w"],
])("%s stays within bounds", async (_, fen) => {
  const { fault } = await checked.search({ game: gameAt(fen), limits: { nodes: 200_000 }, lines: 256 });
  expect(fault).toBeUndefined();
});

test("so does a search to the greatest depth", async () => {
  const { report, fault } = await checked.search({ game: gameAt("7k/8/6K1/8/8/8/8/R7 w"), limits: {} });
  expect([fault, report.depth]).toEqual([undefined, MAX_PLY]);
});

test("a thread's allocations fit its region", () => {
  const pages = endOf(threadRegion(0)) / PAGE_BYTES;
  const memory = new WebAssembly.Memory({ initial: pages, maximum: 2 * pages, shared: true });
  wasmMachine(checkedModule, memory, 0, {
    grantNodes: () => 0,
    announceRootMove: () => {},
    probeTablebase: () => 0,
  });
  expect(memory.grow(0)).toBe(pages);
});

// Last, since a new BigInt engine takes the core from the other.
test("a new engine of either kind searches as a cleared one does", async () => {
  const nodesOf = async (engine) =>
    (await engine.search({ game: gameAt(BENCH_FENS[0]), limits: { depth: 6 } })).report.nodes;
  await helper.clear();
  const expected = await nodesOf(helper);
  for (const engine of [startEngine(), startBigIntEngine()]) {
    expect(await nodesOf(engine)).toBe(expected);
    await engine.dispose();
  }
});
