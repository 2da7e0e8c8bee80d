// When a node or a move is not worth a full search.
import { exchangeAtLeast } from "@ferz/movegen/core";
import { div, EMPTY, isDecisive, type Move, max, Role, type Score } from "@ferz/types/core";
import { isNearRoot, PLY } from "./depth";
import type { Frame } from "./frame";
import { Bound } from "./hash-table";
import { NO_ARRIVAL } from "./history";
import { position } from "./line";
import { Quiets } from "./move-picker";
import { tuning } from "./tuning";

/** Reverse futility: no reply is likely to bring us back down to beta. */
export function isFarAhead(frame: Frame, depth: i32, beta: Score): boolean {
  let margin = tuning.reverseFutilityPerPly * depth;
  if (frame.improving) margin -= tuning.reverseFutilityImproving;
  if (isNearRoot(frame)) margin += tuning.reverseFutilityNearRoot * depth * depth;
  return depth <= tuning.reverseFutilityDepth && frame.estimate - margin >= beta;
}

/** Razoring: only a capture or a check could lift us to beta. */
export function isFarBehind(frame: Frame, depth: i32, beta: Score): boolean {
  return depth <= tuning.razorDepth && frame.estimate + tuning.razorPerPly * depth < beta;
}

/** Passing proves nothing twice in a row, nor with only king and pawns, where zugzwang is common. */
export function mayPass(frame: Frame, depth: i32, beta: Score): boolean {
  const pieces = position.ours() & ~(position.byRole(Role.Pawn) | position.byRole(Role.King));
  return (
    depth >= tuning.nullMoveDepth &&
    frame.estimate >= beta &&
    frame.evaluation + tuning.nullMoveMarginPerPly * depth >= beta + tuning.nullMoveMargin &&
    frame.context.lastArrival !== NO_ARRIVAL &&
    pieces !== EMPTY
  );
}

/** ProbCut is tried unless the table already says that no move clears the bar. */
export function mayClearByCapture(frame: Frame, depth: i32, bar: Score): boolean {
  const entry = frame.entry;
  const knownToFallShort =
    entry.bound !== Bound.None && entry.depth > depth - tuning.probCutReduction && entry.score < bar;
  return depth >= tuning.probCutDepth && !isDecisive(bar) && !knownToFallShort;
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
  record: i32,
  reduction: i32,
): boolean {
  if (givesCheck(frame, move)) return !isNearRoot(frame) && forcingLosesMaterial(frame, move, depth);
  if (!position.isQuiet(move)) return forcingLosesMaterial(frame, move, depth);

  const reducedDepth = max(depth - 1 - div(reduction, PLY), 0);
  if (isTooLate(frame, depth, movesSeen) || isFutile(frame, reducedDepth, alpha)) {
    frame.picker.quiets = Quiets.Checks;
    return true;
  }
  return hasBadRecord(record, depth) || quietLosesMaterial(move, reducedDepth);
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
  const hope = frame.evaluation + tuning.futilityBase + tuning.futilityPerPly * reducedDepth;
  return !position.inCheck() && reducedDepth <= tuning.futilityDepth && hope <= alpha;
}

function hasBadRecord(record: i32, depth: i32): boolean {
  return depth <= tuning.historyPruningDepth && record < -tuning.historyPruningPerPly * depth;
}

function quietLosesMaterial(move: Move, reducedDepth: i32): boolean {
  return !exchangeAtLeast(position, move, -tuning.quietExchangePerPly * reducedDepth * reducedDepth);
}

function forcingLosesMaterial(frame: Frame, move: Move, depth: i32): boolean {
  return (
    !frame.picker.gaveGoodNoisy() && !exchangeAtLeast(position, move, -tuning.forcingExchangePerPly * depth)
  );
}
