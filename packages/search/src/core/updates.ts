// What a finished node leaves behind: history scores, a hash entry, and a correction of the evaluation.
import {
  clamp,
  div,
  type Move,
  min,
  NO_MOVE,
  NO_PIECE,
  NO_SCORE,
  opposite,
  type Score,
} from "@ferz/types/core";
import { NO_PIECE_TO } from "./context";
import { correction } from "./correction";
import { type Frame, frameAt, NodeKind } from "./frame";
import { Bound, hashTable } from "./hash-table";
import { history } from "./history";
import { position } from "./line";
import { tuning } from "./tuning";

function percent(value: i32, share: i32): i32 {
  return div(value * share, 100);
}

function bonusFor(depth: i32): i32 {
  return min((tuning.historyBonusPerPly * (2 * depth - 1)) >> 1, tuning.historyBonusLimit);
}

function malusFor(depth: i32): i32 {
  return -min((tuning.historyMalusPerPly * (2 * depth - 1)) >> 1, tuning.historyMalusLimit);
}

/** Credits the best move. Blames those that were tried in vain, and the early move that it refutes. */
export function updateHistories(frame: Frame, move: Move, depth: i32): void {
  const isQuiet = position.isQuiet(move);
  // A move that the ordering had placed late has more to teach.
  const share =
    tuning.firstMoveShare + tuning.triedMoveShare * min(frame.tried.length, tuning.triedMoveLimit);
  if (isQuiet) history.updateQuiet(position, frame.context, move, percent(bonusFor(depth), share));
  else history.updateNoisy(position, move, bonusFor(depth));

  const malus = malusFor(depth);
  for (let i = 0; i < frame.tried.length; i++) {
    const failed = frame.tried.at(i);
    if (!position.isQuiet(failed)) history.updateNoisy(position, failed, malus);
    else if (isQuiet) history.updateQuiet(position, frame.context, failed, malus);
  }

  const parent = frameAt(frame.ply - 1);
  if (followsQuietMove(frame) && parent.movesSeen <= tuning.earlyMoves)
    history.updateContinuation(
      parent.context,
      frame.context.lastPieceTo,
      percent(malus, tuning.refutedMoveShare),
    );
}

/** A reduced move has beaten alpha at full depth too. It is still on the board. */
export function updateAfterResearch(frame: Frame, child: Frame, depth: i32): void {
  if (followsQuietMove(child))
    history.updateContinuation(frame.context, child.context.lastPieceTo, bonusFor(depth));
}

/** We found no answer, so the opponent's last quiet move was a good one: the more so, the less that was expected. */
export function updateOpponentHistory(frame: Frame, kind: NodeKind, depth: i32, score: Score): void {
  if (!followsQuietMove(frame)) return;
  const parent = frameAt(frame.ply - 1);
  let share = kind === NodeKind.Cut ? tuning.unansweredShare : 0;
  if (parent.movesSeen > tuning.lateMoves) share += tuning.unansweredLateShare;
  if (parent.evaluation !== NO_SCORE && -score > parent.evaluation + tuning.unansweredGain)
    share += tuning.unansweredGainShare;
  if (share === 0) return;

  const bonus = percent(bonusFor(depth), share);
  history.updateContinuation(parent.context, frame.context.lastPieceTo, bonus);
  creditLastMove(frame, bonus);
}

/** What the opponent's last quiet move did to the evaluation is a first guess at its worth. Not for a node in check. */
export function updateHistoryByEvaluation(frame: Frame): void {
  const parent = frameAt(frame.ply - 1);
  if (!followsQuietMove(frame) || parent.evaluation === NO_SCORE) return;
  const gain = tuning.tempo - frame.evaluation - parent.evaluation;
  const bonus = clamp(
    gain * tuning.evaluationBonus,
    -tuning.evaluationBonusLimit,
    tuning.evaluationBonusLimit,
  );
  creditLastMove(frame, bonus);
}

function creditLastMove(frame: Frame, bonus: i32): void {
  const parent = frameAt(frame.ply - 1);
  history.updateFromTo(opposite(position.turn), parent.context, parent.undo.move, bonus);
  history.updateByPawns(parent.context, frame.context.lastPieceTo, bonus >> 1);
}

function followsQuietMove(frame: Frame): boolean {
  return frame.context.lastPieceTo !== NO_PIECE_TO && frameAt(frame.ply - 1).undo.captured === NO_PIECE;
}

/** Stores a node's result, and lets it correct the static evaluation. */
export function storeResult(frame: Frame, score: Score, depth: i32, alpha: Score, beta: Score): void {
  const move = frame.bestMove;
  const bound = score >= beta ? Bound.Lower : score > alpha ? Bound.Exact : Bound.Upper;
  hashTable.store(position.key, frame.ply, frame.entry, move, score, bound, depth);

  // The evaluation is not to blame for missing a capture, nor by a bound that points the other way.
  if (frame.evaluation === NO_SCORE || (move !== NO_MOVE && !position.isQuiet(move))) return;
  const error = score - frame.evaluation;
  if ((bound & (error > 0 ? Bound.Lower : Bound.Upper)) !== 0)
    correction.update(position, frame.context, error, depth);
}
