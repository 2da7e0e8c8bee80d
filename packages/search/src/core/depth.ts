// How deep to look: reductions for what is unlikely to matter, extensions for what is forced.
import { countLegalMoves, isLegal, MAX_MOVES } from "@ferz/movegen/core";
import { abs, clamp, div, i32Array, isDecisive, min, NO_MOVE, NO_SCORE, type Score } from "@ferz/types/core";
import { type Frame, frameAt, NodeKind } from "./frame";
import { Bound } from "./hash-table";
import { position } from "./line";
import { tuning } from "./tuning";

/** Reductions are summed in fractions of a ply. */
export const PLY = 1024;

/** 64 ln(n). Each step adds ln(n / (n - 1)), which is close to 2 / (2n - 1): floats differ between back ends. */
const LOGARITHMS = i32Array(MAX_MOVES + 1);
for (let n = 2, sum = 0; n <= MAX_MOVES; n++) {
  sum += div(2 << 16, 2 * n - 1);
  LOGARITHMS[n] = sum >> 10;
}

/** Past this score the game is decided. What is left to find is a mate, of which the evaluation says little. */
export function isWon(score: Score): boolean {
  return score >= tuning.wonScore;
}

/** Late move reduction: the later a move comes and the worse its history, the less it is searched. */
export function lateMoveReduction(depth: i32, movesSeen: i32, historyScore: i32): i32 {
  const growth = (LOGARITHMS[min(depth, MAX_MOVES)] * LOGARITHMS[movesSeen] * tuning.reductionGrowth) >> 12;
  return tuning.reductionBase + growth - ((historyScore * tuning.reductionHistory) >> 10);
}

/** What the node adds to the reduction of each of its late moves. */
export function nodeReduction(frame: Frame, kind: NodeKind, alpha: Score): i32 {
  const entry = frame.entry;
  let reduction = 0;
  if (entry.wasPv) reduction -= tuning.reductionWasPv;
  if (kind === NodeKind.Pv) reduction -= tuning.reductionPv;
  if (kind === NodeKind.Cut) reduction += tuning.reductionCutNode;
  if (kind === NodeKind.Cut && entry.move === NO_MOVE) reduction += tuning.reductionNoHashMove;
  if (isWon(abs(alpha))) reduction += tuning.reductionDecided;
  if (!position.inCheck())
    reduction +=
      tuning.reductionDeficit * clamp(alpha - frame.estimate, -tuning.surplusLimit, tuning.deficitLimit);
  if (!frame.improving) reduction += tuning.reductionNotImproving;
  if (entry.move !== NO_MOVE && !position.isQuiet(entry.move)) reduction += tuning.reductionNoisyHashMove;
  return reduction - tuning.reductionCorrection * min(frame.correctionSize, tuning.correctionSizeLimit);
}

/** In whole plies, for a move that has just been made. `reduction` is what was known before. */
export function pliesToReduce(frame: Frame, isQuiet: boolean, reduction: i32, alpha: Score): i32 {
  if (!isQuiet) reduction -= tuning.reductionNoisy;
  if (position.inCheck()) reduction -= tuning.reductionGivesCheck;
  if (frameAt(frame.ply + 1).cutoffs > tuning.fewCutoffs) reduction += tuning.reductionManyCutoffs;
  if (isWon(alpha)) reduction += tuning.reductionPerReply * min(countLegalMoves(position), tuning.replyLimit);
  return div(reduction, PLY);
}

/** A reduced move that beat alpha is searched again: deeper if it beat the best by far, less deep if barely. */
export function researchDepth(score: Score, best: Score, depth: i32): i32 {
  if (score > best + tuning.deeperMargin + tuning.deeperMarginPerPly * depth) return depth + 1;
  return score < best + tuning.shallowerMargin ? depth - 1 : depth;
}

/** In plies. A reduced move gets one back if the evaluation says that it gained ground, and loses one more if it lost some. */
export function hindsight(frame: Frame, depth: i32): i32 {
  const before = frameAt(frame.ply - 1).evaluation;
  if (before === NO_SCORE) return 0;
  const gain = frame.evaluation + before;
  if (frame.reduction >= tuning.hindsightPlies && gain < 0) return 1;
  return frame.reduction > 0 && depth >= 2 && gain > tuning.hindsightMargin ? -1 : 0;
}

/** Internal iterative reduction: a node that needs a good first move has none to trust, so it is cheaper to find one first. */
export function lacksHashMove(frame: Frame, kind: NodeKind, depth: i32): boolean {
  if (kind === NodeKind.All || depth < tuning.iterativeReductionDepth) return false;
  return frame.entry.move === NO_MOVE || frame.entry.depth + tuning.shallowHashMovePlies <= depth;
}

/** Counting moves pays only in check, or for a side that may be getting mated. */
export function hasOneMove(beta: Score): boolean {
  return (position.inCheck() || isWon(-beta)) && countLegalMoves(position) === 1;
}

/** Whether the hash move is known to be good, deeply enough to ask if it is the only good one. */
export function mayBeSingular(frame: Frame, depth: i32): boolean {
  const entry = frame.entry;
  return (
    depth >= tuning.singularDepth &&
    entry.depth >= depth - tuning.singularEntryPlies &&
    (entry.bound & Bound.Lower) !== 0 &&
    !isDecisive(entry.score) &&
    isLegal(position, entry.move)
  );
}

/** Too shallow to test: a hash move that failed high, though the position looks worse than that, probably stands alone. */
export function seemsSingular(frame: Frame, kind: NodeKind, depth: i32, alpha: Score): boolean {
  return (
    kind === NodeKind.Cut &&
    depth < tuning.singularDepth &&
    frame.entry.bound === Bound.Lower &&
    frame.evaluation <= alpha - tuning.shallowSingularMargin &&
    isLegal(position, frame.entry.move)
  );
}

/** The score that some other move must reach for the hash move not to be singular. */
export function singularBetaOf(frame: Frame, depth: i32): Score {
  return frame.entry.score - ((tuning.singularPerPly * depth) >> 4);
}

/** In plies, for the hash move. `shortfall` is how far the best other move stayed below that score. */
export function singularExtension(frame: Frame, kind: NodeKind, shortfall: Score, beta: Score): i32 {
  if (shortfall > 0) {
    const mayDouble = kind !== NodeKind.Pv && frame.doubleExtensions < tuning.doubleExtensionLimit;
    if (!mayDouble || shortfall <= tuning.doubleExtensionMargin) return 1;
    return shortfall > tuning.tripleExtensionMargin && position.isQuiet(frame.entry.move) ? 3 : 2;
  }
  // Other moves are about as good, so a cutoff does not hang on this one.
  return frame.entry.score >= beta || kind === NodeKind.Cut ? -tuning.negativeExtension : 0;
}
