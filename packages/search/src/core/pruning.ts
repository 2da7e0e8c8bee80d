// When a node or a move is not worth a full search.
import { exchangeAtLeast, immediateGain } from "@ferz/movegen/core";
import { abs, div, EMPTY, isDecisive, type Move, max, Role, type Score } from "@ferz/types/core";
import { NO_PIECE_TO } from "./context";
import { isWon, PLY } from "./depth";
import { type Frame, NodeKind } from "./frame";
import { Bound } from "./hash-table";
import { position } from "./line";
import { Quiets } from "./move-picker";
import { tuning } from "./tuning";

/** Whether a node may be settled without its moves. In a decided game that would hide mates, so only shallow ones are. */
export function mayPruneNode(kind: NodeKind, depth: i32, beta: Score): boolean {
  if (kind === NodeKind.Pv || position.inCheck() || isDecisive(beta)) return false;
  return depth <= tuning.decidedPruningDepth || !isWon(abs(beta));
}

/** Reverse futility: no reply is likely to bring us back down to beta. */
export function isReverseFutile(frame: Frame, depth: i32, beta: Score): boolean {
  let margin =
    tuning.reverseFutilityPerPly * depth + ((tuning.reverseFutilityPerPlySquared * depth * depth) >> 2);
  margin += frame.correctionSize >> 1;
  if (frame.improving) margin -= tuning.reverseFutilityImproving;
  if (frame.entry.wasPv) margin += tuning.reverseFutilityWasPv;
  return depth <= tuning.reverseFutilityDepth && frame.estimate - beta >= max(margin, 0);
}

/** Razoring: only a capture or a check could lift us to beta. */
export function mayRazor(frame: Frame, depth: i32, beta: Score): boolean {
  return depth <= tuning.razorDepth && frame.estimate + tuning.razorPerPly * depth < beta;
}

/** Passing proves nothing twice in a row, nor with only king and pawns, where zugzwang is common. */
export function mayTryNullMove(frame: Frame, kind: NodeKind, depth: i32, beta: Score): boolean {
  const pieces = position.ours() & ~(position.byRole(Role.Pawn) | position.byRole(Role.King));
  return (
    kind === NodeKind.Cut &&
    depth >= tuning.nullMoveDepth &&
    frame.ply >= frame.earliestNullPly &&
    frame.estimate >= beta &&
    frame.evaluation + tuning.nullMoveMarginPerPly * depth >= beta + tuning.nullMoveMargin &&
    frame.context.lastPieceTo !== NO_PIECE_TO &&
    pieces !== EMPTY
  );
}

/** ProbCut is tried unless the table already says that no move reaches its beta. */
export function mayTryProbCut(frame: Frame, depth: i32, probCutBeta: Score): boolean {
  const entry = frame.entry;
  const knownToFallShort =
    entry.bound !== Bound.None && entry.depth > depth - tuning.probCutReduction && entry.score < probCutBeta;
  return depth >= tuning.probCutDepth && !isDecisive(probCutBeta) && !knownToFallShort;
}

/** Whether every quiet move still to come would be pruned, so that only checks need be generated. */
export function prunesAllQuiets(frame: Frame, depth: i32, alpha: Score, movesSeen: i32): boolean {
  return isTooLate(frame, depth, movesSeen + 1) || isFutile(frame, depth - 1, alpha);
}

/** When one quiet move is too late or futile, so are the rest, and the picker is told to skip them. */
export function prunes(
  frame: Frame,
  move: Move,
  depth: i32,
  alpha: Score,
  movesSeen: i32,
  historyScore: i32,
  reduction: i32,
): boolean {
  // A side that has won can afford to give up material for a mate.
  if (givesCheck(frame, move))
    return !(isWon(alpha) && depth >= tuning.sacrificeDepth) && forcingLosesMaterial(frame, move, depth, 0);

  const reducedDepth = max(depth - 1 - div(reduction, PLY), 0);
  if (!position.isQuiet(move)) {
    const credit = div(historyScore, tuning.captureHistoryPerCentipawn);
    return (
      isFutileCapture(frame, move, reducedDepth, alpha - credit) ||
      forcingLosesMaterial(frame, move, depth, credit)
    );
  }
  if (isTooLate(frame, depth, movesSeen) || isFutile(frame, reducedDepth, alpha)) {
    frame.picker.quiets = Quiets.Checks;
    return true;
  }
  return hasBadHistory(historyScore, depth) || quietLosesMaterial(move, reducedDepth);
}

export function givesCheck(frame: Frame, move: Move): boolean {
  return frame.context.checks.includes(position, move);
}

/** Late move pruning: so many moves have failed that the remaining quiet ones will too. */
function isTooLate(frame: Frame, depth: i32, movesSeen: i32): boolean {
  return movesSeen > (tuning.lateMoveBase + depth * depth) >> (frame.improving ? 0 : 1);
}

/** Futility: a quiet move will not make up the distance to alpha. */
function isFutile(frame: Frame, reducedDepth: i32, alpha: Score): boolean {
  const margin = tuning.futilityBase + tuning.futilityPerPly * reducedDepth + (frame.correctionSize >> 1);
  return !position.inCheck() && reducedDepth <= tuning.futilityDepth && frame.evaluation + margin <= alpha;
}

/** Nor will this capture, even if nothing takes back. */
function isFutileCapture(frame: Frame, move: Move, reducedDepth: i32, alpha: Score): boolean {
  return isFutile(frame, reducedDepth, alpha - tuning.captureFutility - immediateGain(position, move));
}

function hasBadHistory(historyScore: i32, depth: i32): boolean {
  return depth <= tuning.historyPruningDepth && historyScore < -tuning.historyPruningPerPly * depth;
}

function quietLosesMaterial(move: Move, reducedDepth: i32): boolean {
  return !exchangeAtLeast(position, move, -tuning.quietExchangePerPlySquared * reducedDepth * reducedDepth);
}

/** `credit` is the material that the move may give up besides, for its history. */
function forcingLosesMaterial(frame: Frame, move: Move, depth: i32, credit: Score): boolean {
  const allowed = max(tuning.forcingExchangePerPly * depth + credit, 0);
  return !frame.picker.gaveGoodNoisy() && !exchangeAtLeast(position, move, -allowed);
}
