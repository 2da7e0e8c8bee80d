// What a finished node leaves behind: history scores, a hash entry, and a correction of the evaluation.
import { clamp, type Move, min, NO_MOVE, NO_PIECE, NO_SCORE, opposite, type Score } from "@ferz/types/core";
import { correction } from "./correction";
import { type Frame, frameAt } from "./frame";
import { Bound, hashTable } from "./hash-table";
import { history, NO_PIECE_TO } from "./history";
import { position } from "./line";
import { tuning } from "./tuning";

function bonusFor(depth: i32): i32 {
  return min((tuning.historyBonusPerPly * (2 * depth - 1)) >> 1, tuning.historyBonusLimit);
}

function malusFor(depth: i32): i32 {
  return -min((tuning.historyMalusPerPly * (2 * depth - 1)) >> 1, tuning.historyMalusLimit);
}

/** Credits the move that failed high, and blames those that were tried in vain before it. */
export function updateHistories(frame: Frame, move: Move, depth: i32): void {
  const isQuiet = position.isQuiet(move);
  frame.cutoffs++;
  if (isQuiet) {
    frame.killer = move;
    history.updateQuiet(position, frame.context, move, bonusFor(depth));
  } else {
    history.updateNoisy(position, move, bonusFor(depth));
  }

  const malus = malusFor(depth);
  for (let i = 0; i < frame.tried.length; i++) {
    const failed = frame.tried.at(i);
    if (!position.isQuiet(failed)) history.updateNoisy(position, failed, malus);
    else if (isQuiet) history.updateQuiet(position, frame.context, failed, malus);
  }
}

/** A reduced move has beaten alpha at full depth too. It is still on the board. */
export function updateAfterResearch(frame: Frame, child: Frame, depth: i32): void {
  if (followsQuietMove(child))
    history.updateContinuation(frame.context, child.context.lastPieceTo, bonusFor(depth) >> 1);
}

/** We found no answer where one was expected, so the opponent's last quiet move was a good one. */
export function updateOpponentHistory(frame: Frame, depth: i32): void {
  if (!followsQuietMove(frame)) return;
  const parent = frameAt(frame.ply - 1);
  history.updateContinuation(parent.context, frame.context.lastPieceTo, bonusFor(depth));
  history.updateRoute(opposite(position.turn), parent.context, parent.undo.move, bonusFor(depth) >> 1);
}

/** What the opponent's last quiet move did to the evaluation is a first guess at its worth. */
export function updateHistoryByEvaluation(frame: Frame): void {
  const parent = frameAt(frame.ply - 1);
  if (!followsQuietMove(frame) || frame.evaluation === NO_SCORE || parent.evaluation === NO_SCORE) return;
  const gain = tuning.tempo - frame.evaluation - parent.evaluation;
  const bonus = clamp(
    gain * tuning.evaluationBonus,
    -tuning.evaluationBonusLimit,
    tuning.evaluationBonusLimit,
  );
  history.updateRoute(opposite(position.turn), parent.context, parent.undo.move, bonus);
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
