// The search as its driver sees it: one call for each window of each depth. Only numbers cross this border.
import { MoveList } from "@ferz/movegen/core";
import {
  type Address,
  fromTo,
  INFINITE,
  type Move,
  max,
  NO_MOVE,
  type Score,
  u64Array,
} from "@ferz/types/core";
import { correction } from "./correction";
import { lateMoveReduction, nodeReduction } from "./depth";
import { frameAt, NodeKind } from "./frame";
import { hashTable } from "./hash-table";
import { history } from "./history";
import { announceRootMove } from "./host";
import { nextMove } from "./line";
import { probe } from "./node";
import { progress } from "./progress";
import { historyOf, prepare, searchFirstMove, searchLaterMove, startMoves, updateBest } from "./search";
import { storeResult } from "./updates";

const candidates = new MoveList();
const nodesByFromTo = u64Array(4096);

export function attachCorrection(start: Address): void {
  correction.attach(start);
}

export function clearHistory(): void {
  history.clear();
  correction.clear();
}

export function beginSearch(table: Address, buckets: i32, age: i32): void {
  hashTable.attach(table, buckets, age);
  history.age();
  progress.reset();
  nodesByFromTo.fill(0n);
}

export function clearCandidates(): void {
  candidates.clear();
}

export function addCandidate(move: Move): void {
  candidates.add(move);
}

/**
 * Searches the candidates, `expected` first. If it is stopped, the score and the variation are those of the
 * moves it finished. The variation is empty unless some move beat alpha.
 */
export function searchRoot(
  depth: i32,
  alpha: Score,
  beta: Score,
  expected: Move,
  isBestLine: boolean,
): Score {
  const frame = frameAt(0);
  const lowest = alpha;
  progress.deepestPly = 0;
  frame.variation.length = 0;
  probe(frame, NodeKind.Pv);
  if (expected !== NO_MOVE) frame.entry.move = expected;
  prepare(frame);
  startMoves(frame);

  let best = -INFINITE;
  for (let move = nextMove(frame); move !== NO_MOVE && alpha < beta; move = nextMove(frame)) {
    if (!candidates.includes(move)) continue;
    const movesSeen = ++frame.movesSeen;
    announceRootMove(move, movesSeen);
    const nodesBefore = progress.nodes();
    const reduction =
      nodeReduction(frame, NodeKind.Pv, alpha) + lateMoveReduction(depth, movesSeen, historyOf(frame, move));
    const score =
      movesSeen === 1
        ? searchFirstMove(frame, NodeKind.Pv, move, depth - 1, 0, alpha, beta)
        : searchLaterMove(frame, NodeKind.Pv, move, depth - 1, reduction, best, alpha, beta);
    nodesByFromTo[fromTo(move)] += progress.nodes() - nodesBefore;
    if (progress.stopped) return best;

    best = max(best, score);
    alpha = updateBest(frame, NodeKind.Pv, move, score, depth, alpha, beta);
  }
  if (isBestLine) storeResult(frame, best, depth, lowest, beta);
  return best;
}

export function variationLength(): i32 {
  return frameAt(0).variation.length;
}

export function variationMove(index: i32): Move {
  return frameAt(0).variation.at(index);
}

export function wasStopped(): boolean {
  return progress.stopped;
}

export function nodesSearched(): u64 {
  return progress.nodes();
}

export function nodesSpentOn(move: Move): u64 {
  return nodesByFromTo[fromTo(move)];
}

export function deepestPly(): i32 {
  return progress.deepestPly;
}

export function hashFullness(): i32 {
  return hashTable.fullness();
}
