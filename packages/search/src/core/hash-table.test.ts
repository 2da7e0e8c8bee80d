import { readFileSync } from "node:fs";
import { unpackNetwork } from "@ferz/eval";
import { network } from "@ferz/eval/core";
import { isLegal, legalMoves } from "@ferz/movegen";
import { gameAt, KIWIPETE } from "@ferz/movegen/arbitraries";
import { attachMemory, MAX_PLY, matedIn, mateIn, NO_MOVE, TABLEBASE_WIN } from "@ferz/types";
import fc from "fast-check";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { IterativeDeepening } from "../deepening";
import * as core from ".";
import { CORRECTION_BYTES } from "./correction";
import { Bound, BUCKET_BYTES, Entry, hashTable } from "./hash-table";
import { attachHost } from "./host";

const BUCKETS = 4096;
const TABLE_BYTES = BUCKETS * BUCKET_BYTES;
const memory = new Uint8Array(64 << 20);
attachMemory(memory.buffer);

const MOVES = legalMoves(gameAt(KIWIPETE).position);
const EMPTY = new Entry();

const startSearch = (age) => hashTable.attach(0, BUCKETS, age);
function clear() {
  memory.fill(0, 0, TABLE_BYTES);
  startSearch(0);
}
beforeEach(clear);

function store(key, fields = {}, ply = 0) {
  const entry = Object.assign(
    new Entry(),
    { move: MOVES[0], score: 0, bound: Bound.Lower, depth: 5 },
    fields,
  );
  hashTable.store(key, ply, entry, entry.move, entry.score, entry.bound, entry.depth);
}

function probe(key, ply = 0) {
  const entry = Object.assign(new Entry(), { depth: 99, wasPv: true });
  hashTable.probe(key, ply, entry);
  return entry;
}

const keys = fc.bigInt({ min: 0n, max: 2n ** 64n - 1n });
const entries = fc.record({
  move: fc.constantFrom(NO_MOVE, ...MOVES),
  score: fc.integer({ min: -10_000, max: 10_000 }),
  evaluation: fc.integer({ min: -10_000, max: 10_000 }),
  depth: fc.nat(MAX_PLY),
  bound: fc.constantFrom(Bound.Upper, Bound.Lower, Bound.Exact),
  wasPv: fc.boolean(),
});

test("any key finds nothing until it is stored, and then every field, within the table's bytes", () => {
  fc.assert(
    fc.property(keys, entries, fc.nat(100), (key, entry, age) => {
      clear();
      startSearch(age);
      expect(probe(key)).toEqual(EMPTY);
      store(key, entry);
      expect(probe(key)).toEqual(entry);
      expect(memory.subarray(TABLE_BYTES, TABLE_BYTES + BUCKET_BYTES).some(Boolean)).toBe(false);
    }),
  );
});

test("keys of one bucket never answer for each other", () => {
  const checks = fc.uniqueArray(fc.bigInt({ min: 1n, max: 0xffffn }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(checks, ([absent, ...stored]) => {
      clear();
      for (const [score, key] of stored.entries()) store(key, { score });
      expect(stored.map((key) => probe(key).score)).toEqual([0, 1, 2]);
      expect(probe(absent)).toEqual(EMPTY);
    }),
  );
});

test.each([
  ["a mate", mateIn],
  ["being mated", matedIn],
  ["a tablebase win", (ply) => TABLEBASE_WIN - ply],
])("%s keeps its distance from the position, at whatever ply that recurs", (_, scoreAt) => {
  store(1n, { score: scoreAt(9) }, 4);
  expect([probe(1n, 0).score, probe(1n, 30).score]).toEqual([scoreAt(5), scoreAt(35)]);
});

test("a bound decides only the thresholds on its own side", () => {
  const decided = (bound) =>
    [9, 10, 11].map((threshold) => Object.assign(new Entry(), { score: 10, bound }).decides(threshold));
  expect([Bound.None, Bound.Upper, Bound.Lower, Bound.Exact].map(decided)).toEqual([
    [false, false, false],
    [false, false, true],
    [true, true, false],
    [true, true, true],
  ]);
});

describe("a position stored again", () => {
  beforeEach(() => store(1n, { depth: 30, score: 7 }));

  test("keeps its move if it brings none", () => {
    store(1n, { depth: 31, move: NO_MOVE });
    expect(probe(1n)).toMatchObject({ depth: 31, move: MOVES[0] });
  });

  test("keeps a far deeper score, even against a bare evaluation", () => {
    store(1n, { depth: 1, move: MOVES[1] });
    hashTable.storeEvaluation(1n, new Entry());
    expect(probe(1n)).toMatchObject({ depth: 30, score: 7, move: MOVES[1] });
  });

  test.each([
    ["an exact score", 0, Bound.Exact],
    ["a later search", 1, Bound.Lower],
  ])("gives it up for %s", (_, age, bound) => {
    startSearch(age);
    store(1n, { depth: 1, bound });
    expect(probe(1n)).toMatchObject({ depth: 1, score: 0 });
  });
});

describe("a full bucket", () => {
  const survivors = () => [1n, 2n, 3n, 4n].filter((key) => probe(key).bound !== Bound.None);

  test("gives up its shallowest entry, whose move is not inherited", () => {
    for (const [key, depth] of [9, 3, 6].entries()) store(BigInt(key + 1), { depth });
    store(4n, { depth: 1, move: NO_MOVE });
    expect([survivors(), probe(4n).move]).toEqual([[1n, 3n, 4n], NO_MOVE]);
  });

  test.each([0, 28])("gives up a deeper one that is old, also where the age wraps: from %i", (age) => {
    startSearch(age);
    store(1n, { depth: 12 });
    startSearch(age + 8);
    for (const key of [2n, 3n, 4n]) store(key, { depth: 2 });
    expect(survivors()).toEqual([2n, 3n, 4n]);
  });
});

test("fullness counts only the entries of this search", () => {
  const fullness = [hashTable.fullness()];
  for (let bucket = 0n; bucket < BUCKETS; bucket++)
    for (const check of [1n, 2n, 3n]) store((bucket << 64n) / BigInt(BUCKETS) + check);
  fullness.push(hashTable.fullness());
  startSearch(1);
  expect([...fullness, hashTable.fullness()]).toEqual([0, 1000, 0]);
});

test("a search that finds every entry torn makes only legal moves", () => {
  const file = readFileSync(new URL(import.meta.resolve("@ferz/eval/ferz.nnue")));
  memory.set(unpackNetwork(file), TABLE_BYTES);
  network.attach(TABLE_BYTES);
  core.attachCorrection(memory.length - CORRECTION_BYTES);
  const { position } = core;
  const root = gameAt(KIWIPETE).position;
  position.copyFrom(root);
  core.startLine();
  core.beginSearch(0, BUCKETS, 0);

  // Another thread's store has got as far as the move and the score: they are those of the last entry found.
  const illegal = { offered: 0, made: 0 };
  let torn = { move: NO_MOVE, score: 0 };
  const [realProbe, realMake] = [hashTable.probe.bind(hashTable), position.make.bind(position)];
  onTestFinished(() => Object.assign(hashTable, { probe: realProbe }));
  hashTable.probe = (key, ply, entry) => {
    realProbe(key, ply, entry);
    const { move, score } = entry;
    if (move === NO_MOVE) return;
    Object.assign(entry, torn);
    torn = { move, score };
    if (!isLegal(position, entry.move)) illegal.offered++;
  };
  position.make = (move, undo) => {
    if (!isLegal(position, move)) illegal.made++;
    realMake(move, undo);
  };

  const task = { candidates: MOVES, lines: 1, limits: { nodes: 5000 } };
  const quiet = { elapsed: () => 0, isStopped: () => false, isPondering: () => false, report() {} };
  const deepening = new IterativeDeepening(core, task, { ...quiet, sumNodes: (own) => own });
  attachHost({ grantNodes: () => deepening.grantNodes(), announceRootMove() {} });
  deepening.run();

  expect(illegal.offered).toBeGreaterThan(50);
  expect([illegal.made, position.key]).toEqual([0, root.key]);
});
