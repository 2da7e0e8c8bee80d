// How deep to look: reductions for what is unlikely to matter, extensions for what is forced.
import { countLegalMoves, isLegal, MAX_MOVES } from "@ferz/movegen/core";
import { div, i32Array, isDecisive, min, NO_MOVE, NO_SCORE, type Score } from "@ferz/types/core";
import { type Frame, frameAt, NodeKind } from "./frame";
import { Bound } from "./hash-table";
import { position } from "./line";
import { progress } from "./progress";
import { tuning } from "./tuning";

/** Reductions are summed in fractions of a ply. */
export const PLY = 1024;

/** 64 ln(n). Each step adds ln(n / (n - 1)), which is close to 2 / (2n - 1): floats differ between back ends. */
const LOGARITHMS = i32Array(MAX_MOVES + 1);
for (let n = 2, sum = 0; n <= MAX_MOVES; n++) {
  sum += div(2 << 16, 2 * n - 1);
  LOGARITHMS[n] = sum >> 10;
}

/** Here an oversight costs the most, and nodes are so few that care costs little. This is what finds sacrifices. */
export function isNearRoot(frame: Frame): boolean {
  return 16 * frame.ply <= tuning.nearRootShare * progress.rootDepth;
}

/** Late move reduction: the later a move comes and the worse its record, the less it is searched. */
export function lateness(depth: i32, movesSeen: i32, record: i32): i32 {
  const growth = (LOGARITHMS[min(depth, MAX_MOVES)] * LOGARITHMS[movesSeen] * tuning.reductionGrowth) >> 12;
  return tuning.reductionBase + growth - ((record * tuning.reductionHistory) >> 10);
}

/** What the node adds to the reduction of each of its late moves. */
export function nodeReduction(frame: Frame, kind: NodeKind): i32 {
  const entry = frame.entry;
  let reduction = 0;
  if (entry.wasPv) reduction -= tuning.reductionWasPv;
  if (kind === NodeKind.Cut) reduction += tuning.reductionCutNode;
  if (!frame.improving) reduction += tuning.reductionNotImproving;
  if (entry.move !== NO_MOVE && !position.isQuiet(entry.move)) reduction += tuning.reductionNoisyHashMove;
  return reduction;
}

/** In whole plies, for a move that has just been made. `reduction` is what was known before. */
export function pliesToReduce(frame: Frame, isQuiet: boolean, reduction: i32): i32 {
  if (position.inCheck() && isNearRoot(frame)) return 0;
  if (!isQuiet) reduction -= tuning.reductionNoisy;
  if (position.inCheck()) reduction -= tuning.reductionGivesCheck;
  if (frameAt(frame.ply + 1).cutoffs > 2) reduction += tuning.reductionManyCutoffs;
  return div(reduction, PLY);
}

/** A reduced move that beat alpha is searched again: deeper if it beat the best by far, less deep if barely. */
export function secondLook(score: Score, best: Score, depth: i32): i32 {
  if (score > best + tuning.deeperMargin + 2 * depth) return depth + 1;
  return score < best + tuning.shallowerMargin ? depth - 1 : depth;
}

/** A much reduced move gets a ply back if the evaluation says that it gained ground. */
export function wasReducedUnfairly(frame: Frame): boolean {
  const before = frameAt(frame.ply - 1).evaluation;
  return frame.reduction >= tuning.hindsightPlies && before !== NO_SCORE && frame.evaluation + before < 0;
}

/** Internal iterative reduction: a node that needs a good first move has none, so it is cheaper to find one first. */
export function isUnguided(frame: Frame, kind: NodeKind, depth: i32): boolean {
  return kind !== NodeKind.All && depth >= tuning.unguidedDepth && frame.entry.move === NO_MOVE;
}

export function hasOneEscape(): boolean {
  return position.inCheck() && countLegalMoves(position) === 1;
}

/** Whether the hash move is known to be good, deeply enough to ask if it is the only good one. */
export function mayBeSingular(frame: Frame, depth: i32): boolean {
  const entry = frame.entry;
  return (
    depth >= tuning.singularDepth &&
    entry.depth >= depth - 3 &&
    (entry.bound & Bound.Lower) !== 0 &&
    !isDecisive(entry.score) &&
    isLegal(position, entry.move)
  );
}

/** The score that some other move must reach for the hash move not to be singular. */
export function singularBar(frame: Frame, depth: i32): Score {
  return frame.entry.score - ((tuning.singularPerPly * depth) >> 4);
}

/** In plies, for the hash move. `shortfall` is how far the best other move stayed below the bar. */
export function singularExtension(frame: Frame, kind: NodeKind, shortfall: Score, beta: Score): i32 {
  if (shortfall > 0) {
    const mayDouble = kind !== NodeKind.Pv && frame.doubleExtensions < tuning.doubleExtensionLimit;
    return mayDouble && shortfall > tuning.doubleExtensionMargin ? 2 : 1;
  }
  // Other moves are about as good, so a cutoff does not hang on this one.
  return frame.entry.score >= beta || kind === NodeKind.Cut ? -2 : 0;
}
