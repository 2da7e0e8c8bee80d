// The steps that open every node, in the main search and in quiescence.
import { isKnownResult, KNOWN_WIN } from "@ferz/eval/core";
import { FIFTY_MOVES } from "@ferz/movegen/core";
import {
  abs,
  clamp,
  DRAW,
  div,
  isDecisive,
  isMate,
  MAX_PLY,
  matedIn,
  mateIn,
  min,
  NO_SCORE,
  pliesToMate,
  type Score,
} from "@ferz/types/core";
import { correction } from "./correction";
import { type Frame, frameAt, NodeKind } from "./frame";
import { hashTable } from "./hash-table";
import { evaluator, isDrawn, position } from "./line";
import { progress } from "./progress";
import { tuning } from "./tuning";

/**
 * Counts the node. Returns its score if the rules or a known mate settle it, and otherwise `NO_SCORE`.
 * @inline
 */
export function enterNode(frame: Frame, alpha: Score, beta: Score): Score {
  frame.variation.length = 0;
  if (!progress.visit(frame.ply) || isDrawn(frame)) return DRAW;
  if (matedIn(frame.ply) >= beta) return matedIn(frame.ply);
  if (mateIn(frame.ply + 1) <= alpha) return mateIn(frame.ply + 1);
  return frame.ply < MAX_PLY ? NO_SCORE : evaluator.evaluate(position);
}

/** @inline */
export function probe(frame: Frame, kind: NodeKind): void {
  hashTable.probe(position.key, frame.ply, frame.entry);
  if (kind === NodeKind.Pv) frame.entry.wasPv = true;
}

/** A principal variation is never cut short by the table, so it always reaches the end that it claims. */
export function isAnsweredByTable(frame: Frame, kind: NodeKind, depth: i32, beta: Score): boolean {
  const entry = frame.entry;
  return (
    kind !== NodeKind.Pv &&
    entry.depth >= depth &&
    entry.decides(beta) &&
    isClearOfFiftyMoves(entry.score, frame.ply)
  );
}

/** A stored score knows nothing of the rule, and a stored mate may take too long for it. */
function isClearOfFiftyMoves(score: Score, ply: i32): boolean {
  if (isMate(score) && position.halfmoves + pliesToMate(score) - ply > FIFTY_MOVES) return false;
  return position.halfmoves < tuning.trustedHalfmoves;
}

/**
 * Sets the frame's evaluation and estimate.
 * @inline
 */
export function evaluateNode(frame: Frame): void {
  const entry = frame.entry;
  if (position.inCheck()) {
    frame.evaluation = NO_SCORE;
    frame.estimate = NO_SCORE;
    frame.correctionSize = 0;
    return;
  }
  // The correction is read first, so that its cache misses overlap with the network's arithmetic.
  let offset = correction.of(position, frame.context);
  if (entry.evaluation === NO_SCORE) entry.evaluation = evaluator.evaluate(position);
  let evaluation = entry.evaluation;
  if (isKnownResult(evaluation)) offset = 0;
  else evaluation = clamp(scaled(evaluation) + offset, 1 - KNOWN_WIN, KNOWN_WIN - 1);
  frame.evaluation = evaluation;
  frame.correctionSize = abs(offset);
  frame.estimate = entry.decides(evaluation) && !isDecisive(entry.score) ? entry.score : evaluation;
}

/** The network understates a lead a little. But any lead is worth less as the fifty-move rule draws near. */
function scaled(evaluation: Score): Score {
  return div(
    evaluation * (tuning.evaluationScale - tuning.fadePerHalfmove * min(position.halfmoves, 100)),
    4096,
  );
}

/** Compares with our last turn, or with the one before if we were in check then. */
export function isImproving(frame: Frame): boolean {
  let before = frameAt(frame.ply - 2).evaluation;
  if (before === NO_SCORE) before = frameAt(frame.ply - 4).evaluation;
  return frame.evaluation !== NO_SCORE && (before === NO_SCORE || frame.evaluation > before);
}

/** A shallow search that fails high overstates by how much, so its score is drawn toward beta: at depth 1, halfway. */
export function towardBeta(score: Score, depth: i32, beta: Score): Score {
  return score > beta && !isDecisive(score) && !isDecisive(beta)
    ? score - div(score - beta, depth + 1)
    : score;
}
