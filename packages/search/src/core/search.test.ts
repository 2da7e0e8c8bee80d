import { readFileSync } from "node:fs";
import { unpackNetwork } from "@ferz/eval";
import { network } from "@ferz/eval/core";
import { gameAt, KIWIPETE, moveNamed } from "@ferz/movegen/arbitraries";
import { immediateGain } from "@ferz/movegen/core";
import { attachMemory, matedIn, mateIn, NO_MOVE } from "@ferz/types";
import { expect, onTestFinished, test, vi } from "vitest";
import { CORRECTION_BYTES } from "./correction";
import { frameAt, NodeKind } from "./frame";
import { Bound, BUCKET_BYTES, hashTable } from "./hash-table";
import { attachHost } from "./host";
import { enterNull, isDrawn, position, startLine } from "./line";
import { Quiets } from "./move-picker";
import { isAnsweredByTable, probe } from "./node";
import { progress } from "./progress";
import { quiesce } from "./quiescence";
import {
  addCandidate,
  attachCorrection,
  beginSearch,
  clearCandidates,
  clearHistory,
  searchRoot,
} from "./root";
import { Tuning, tuning } from "./tuning";

const BUCKETS = 4096;
const NETWORK = BUCKETS * BUCKET_BYTES;
const memory = new Uint8Array(32 << 20);
attachMemory(memory.buffer);
memory.set(unpackNetwork(readFileSync(new URL(import.meta.resolve("@ferz/eval/ferz.nnue")))), NETWORK);
network.attach(NETWORK);
attachCorrection(memory.length - CORRECTION_BYTES);
attachHost({ grantNodes: () => 1024, announceRootMove() {} });

const root = frameAt(0);
const OUT_OF_REACH = 2900;

function setUp(fen) {
  memory.fill(0, 0, NETWORK);
  position.copyFrom(gameAt(fen).position);
  startLine();
  clearHistory();
  beginSearch(0, BUCKETS, 0);
}

const quiesceInVain = (frame) => quiesce(frame, NodeKind.All, OUT_OF_REACH, OUT_OF_REACH + 1, Quiets.None);

test("the bound of a pruned capture allows for its victim", () => {
  setUp("4k3/pppp4/8/6r1/8/5N2/PPPP4/4K3 w");
  const bound = quiesceInVain(root);
  expect(progress.nodes()).toBe(1n);
  expect(bound).toBeGreaterThan(root.evaluation + immediateGain(position, moveNamed(position, "f3g5")));
});

test.each([
  ["a1", "4k3/3ppp2/8/8/8/1n6/3PPP2/R3K3 w"],
  ["h1", "3k4/2ppp3/8/8/8/6n1/2P5/3K3R w"],
])("after a null move, a capture on %s is no recapture", (_, fen) => {
  setUp(fen);
  quiesceInVain(enterNull(root));
  expect(progress.nodes()).toBe(1n);
});

test("a null move brings the fifty-move rule no nearer", () => {
  setUp("4k3/8/8/8/8/8/8/R3K3 w - - 99 80");
  expect(isDrawn(enterNull(root))).toBe(false);
});

test("the search that verifies a null move does not begin with others", () => {
  Object.assign(tuning, {
    nullMoveVerifyDepth: 2,
    nullMoveReduction: 0,
    nullMoveDepthPerPly: 99,
    nullMoveLeadPlies: 0,
    nullMoveVerifyShare: 100,
    nullMoveDepth: 1,
    nullMoveMargin: 0,
    reverseFutilityDepth: 0,
  });
  onTestFinished(() => Object.assign(tuning, new Tuning()));
  onTestFinished(() => vi.restoreAllMocks());
  setUp(KIWIPETE);

  // A node verifies if it fails high on a null move and then makes a real one. Its next turn is two plies on.
  const line = [];
  const count = { verifications: 0, passesInThem: 0 };
  const watch = (name, before) => {
    const real = position[name].bind(position);
    vi.spyOn(position, name).mockImplementation((...args) => [before(), real(...args)][1]);
  };
  watch("make", () => {
    const isVerifying = frameAt(line.length).earliestNullPly > line.length + 2;
    count.verifications += isVerifying;
    line.push(isVerifying);
  });
  watch("makeNull", () => {
    count.passesInThem += line.at(-2) ?? 0;
    line.push(false);
  });
  for (const name of ["unmake", "unmakeNull"]) watch(name, () => line.pop());
  clearCandidates();
  for (const name of ["e2a6", "a2a3", "b2b3"]) addCandidate(moveNamed(position, name));
  for (let depth = 1; depth <= 5; depth++) searchRoot(depth, -1000, 1000, NO_MOVE, true);
  expect(count.verifications).toBeGreaterThan(0);
  expect(count.passesInThem).toBe(0);
});

test.each([
  [mateIn(39), Bound.Lower, 61, true],
  [mateIn(39), Bound.Lower, 62, false],
  [matedIn(40), Bound.Upper, 60, true],
  [matedIn(40), Bound.Upper, 61, false],
])(
  "a stored mate of %i, bound %i, after %i reversible half-moves is trusted: %s",
  (score, bound, halfmoves, isTrusted) => {
    setUp(`4k3/8/8/8/8/8/8/R3K3 w - - ${halfmoves} 80`);
    hashTable.store(position.key, 0, root.entry, NO_MOVE, score, bound, 50);
    probe(root, NodeKind.Cut);
    expect(isAnsweredByTable(root, NodeKind.Cut, 5, 0)).toBe(isTrusted);
  },
);
