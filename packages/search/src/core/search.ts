// Principal variation search. The conditions are named in pruning.ts and depth.ts, the numbers in tuning.ts.
import { exchangeAtLeast } from "@ferz/movegen/core";
import {
  clamp,
  DRAW,
  div,
  INFINITE,
  isDecisive,
  isLoss,
  isWin,
  type Move,
  matedIn,
  max,
  min,
  NO_MOVE,
  NO_SCORE,
  type Score,
} from "@ferz/types/core";
import {
  hasOneMove,
  hindsight,
  lacksHashMove,
  lateMoveReduction,
  mayBeSingular,
  nodeReduction,
  pliesToReduce,
  researchDepth,
  seemsSingular,
  singularBetaOf,
  singularExtension,
} from "./depth";
import { type Frame, frameAt, NodeKind } from "./frame";
import { Bound, hashTable } from "./hash-table";
import { history } from "./history";
import { enter, enterNull, leave, leaveNull, nextMove, position } from "./line";
import { Quiets } from "./move-picker";
import { enterNode, evaluateNode, isAnsweredByTable, isImproving, probe, towardBeta } from "./node";
import { progress } from "./progress";
import {
  isReverseFutile,
  mayPruneNode,
  mayRazor,
  mayTryNullMove,
  mayTryProbCut,
  prunes,
  prunesAllQuiets,
} from "./pruning";
import { quiesce } from "./quiescence";
import { isInTablebase, tablebaseScore } from "./tablebase";
import { tuning } from "./tuning";
import {
  storeResult,
  updateAfterResearch,
  updateHistories,
  updateHistoryByEvaluation,
  updateOpponentHistory,
} from "./updates";

/** The score of the position, if it lies between alpha and beta; otherwise a bound on it. */
function search(frame: Frame, kind: NodeKind, depth: i32, alpha: Score, beta: Score): Score {
  if (depth <= 0) return quiesce(frame, kind, alpha, beta, Quiets.None);

  // 1. Draws, and mates too long to matter.
  const settled = enterNode(frame, alpha, beta);
  if (settled !== NO_SCORE) return settled;

  // 2. The hash table, and the tablebases.
  probe(frame, kind);
  if (isAnsweredByTable(frame, kind, depth, beta)) return frame.entry.score;
  if (isInTablebase(depth)) {
    const proven = tablebaseScore(frame.ply);
    if (proven !== NO_SCORE) return searchProven(frame, kind, depth, alpha, beta, proven);
  }

  // 3. The static evaluation. It is stored at once, since most shortcuts return without storing.
  prepare(frame);
  if (frame.entry.bound === Bound.None && !position.inCheck()) {
    hashTable.storeEvaluation(position.key, frame.entry);
    updateHistoryByEvaluation(frame);
  }

  // 4. Shortcuts that spare the whole move loop.
  if (mayPruneNode(kind, depth, beta)) {
    depth += hindsight(frame, depth);
    if (isReverseFutile(frame, depth, beta)) return towardBeta(frame.estimate, 1, beta);
    if (mayRazor(frame, depth, beta)) return quiesce(frame, kind, alpha, beta, Quiets.Checks);
    const shortcut = tryShortcuts(frame, kind, depth, beta);
    if (shortcut !== NO_SCORE) return shortcut;
  }
  if (lacksHashMove(frame, kind, depth)) depth--;

  // 5. Extend a forced or a singular move. Multi-cut: if a second move also beats beta, one of the two will hold.
  let extension = 0;
  if (hasOneMove(beta) || seemsSingular(frame, kind, depth, alpha)) {
    extension = 1;
  } else if (mayBeSingular(frame, depth)) {
    const singularBeta = singularBetaOf(frame, depth);
    const others = searchMoves(
      frame,
      kind === NodeKind.Cut ? kind : NodeKind.All,
      (depth - 1) >> 1,
      singularBeta - 1,
      singularBeta,
      frame.entry.move,
      0,
    );
    if (others >= max(singularBeta, beta) && !isDecisive(others)) return others;
    extension = singularExtension(frame, kind, singularBeta - others, beta);
  }

  // 6. The moves.
  const score = towardBeta(searchMoves(frame, kind, depth, alpha, beta, NO_MOVE, extension), depth, beta);
  if (progress.stopped) return DRAW;

  // 7. Update the histories and the hash table.
  if (score <= alpha) updateOpponentHistory(frame, kind, depth, score);
  else if (score < beta && frame.bestMove !== NO_MOVE) updateHistories(frame, frame.bestMove, depth);
  storeResult(frame, score, depth, alpha, beta);
  return score;
}

export function prepare(frame: Frame): void {
  evaluateNode(frame);
  frame.improving = isImproving(frame);
  frame.movesSeen = 0;
  frameAt(frame.ply + 1).cutoffs = 0;
}

/** A tablebase's win is a lower bound and its loss an upper one, since a mate scores more. Only that is left to find. */
function searchProven(
  frame: Frame,
  kind: NodeKind,
  depth: i32,
  alpha: Score,
  beta: Score,
  proven: Score,
): Score {
  if (isWin(proven) && proven < beta) {
    prepare(frame);
    return max(proven, searchMoves(frame, kind, depth, max(alpha, proven), beta, NO_MOVE, 0));
  }
  if (isLoss(proven) && proven > alpha) {
    prepare(frame);
    return min(proven, searchMoves(frame, kind, depth, alpha, min(beta, proven), NO_MOVE, 0));
  }
  const bound = isWin(proven) ? Bound.Lower : isLoss(proven) ? Bound.Upper : Bound.Exact;
  hashTable.store(
    position.key,
    frame.ply,
    frame.entry,
    NO_MOVE,
    proven,
    bound,
    depth + tuning.provenDepthBonus,
  );
  return proven;
}

/** Cheaper searches that may settle a null-window node. `NO_SCORE` if none does. */
function tryShortcuts(frame: Frame, kind: NodeKind, depth: i32, beta: Score): Score {
  if (mayTryNullMove(frame, kind, depth, beta)) {
    const score = searchNullMove(frame, depth, beta);
    if (score >= beta) return isWin(score) ? beta : score;
  }
  const probCutBeta = beta + tuning.probCutMargin;
  return mayTryProbCut(frame, depth, probCutBeta) ? probCut(frame, kind, depth, probCutBeta) : NO_SCORE;
}

/** If we stay above beta even when the opponent moves twice, a real move will do as well. */
function searchNullMove(frame: Frame, depth: i32, beta: Score): Score {
  const lead = min(div(frame.estimate - beta, tuning.nullMoveLeadPerPly), tuning.nullMoveLeadPlies);
  const reduced = depth - tuning.nullMoveReduction - div(depth, tuning.nullMoveDepthPerPly) - lead;
  const score = -search(enterNull(frame), NodeKind.All, reduced, -beta, 1 - beta);
  leaveNull(frame);
  if (score < beta || depth < tuning.nullMoveVerifyDepth) return score;

  // Deep searches make sure with real moves, in case of zugzwang.
  const earliest = frame.earliestNullPly;
  frame.earliestNullPly = frame.ply + 1 + div(reduced * tuning.nullMoveVerifyShare, 100);
  const verified = searchMoves(frame, NodeKind.All, max(reduced, 1), beta - 1, beta, NO_MOVE, 0);
  frame.earliestNullPly = earliest;
  return min(score, verified);
}

/** A capture that scores well above beta in a shallow search would beat beta in a deep one. */
function probCut(frame: Frame, kind: NodeKind, depth: i32, probCutBeta: Score): Score {
  const reduced = depth - tuning.probCutReduction;
  frame.picker.startGoodNoisy(frame.entry.move, Quiets.None);
  for (let move = nextMove(frame); move !== NO_MOVE; move = nextMove(frame)) {
    if (!exchangeAtLeast(position, move, probCutBeta - frame.evaluation)) continue;
    const child = enter(frame, move);
    let score = -quiesce(child, NodeKind.All, -probCutBeta, 1 - probCutBeta, Quiets.None);
    if (score >= probCutBeta) score = -search(child, replyTo(kind), reduced, -probCutBeta, 1 - probCutBeta);
    leave(frame);
    if (progress.stopped) return DRAW;
    if (score >= probCutBeta) {
      hashTable.store(position.key, frame.ply, frame.entry, move, score, Bound.Lower, reduced + 1);
      return score;
    }
  }
  return NO_SCORE;
}

/** Tries every move but `excluded`, and sets the frame's best move. The first is extended by `extension` plies. */
function searchMoves(
  frame: Frame,
  kind: NodeKind,
  depth: i32,
  alpha: Score,
  beta: Score,
  excluded: Move,
  extension: i32,
): Score {
  const baseReduction = nodeReduction(frame, kind, alpha);
  let best = -INFINITE;
  startMoves(frame);

  for (let move = nextMove(frame); move !== NO_MOVE; move = nextMove(frame)) {
    if (move === excluded) continue;
    let score = DRAW;
    const movesSeen = ++frame.movesSeen;
    if (movesSeen === 1) {
      score = searchFirstMove(frame, kind, move, depth - 1, extension, alpha, beta);
    } else {
      const historyScore = historyOf(frame, move);
      const reduction = lateMoveReduction(depth, movesSeen, historyScore);
      // Nothing is pruned until some move escapes mate, so a mate that is found is a real one.
      if (!isLoss(best) && prunes(frame, move, depth, alpha, movesSeen, historyScore, reduction)) continue;
      score = searchLaterMove(frame, kind, move, depth - 1, baseReduction + reduction, best, alpha, beta);
    }
    if (progress.stopped) return DRAW;

    best = max(best, score);
    alpha = updateBest(frame, kind, move, score, depth, alpha, beta);
    if (alpha >= beta) break;
    if (!isLoss(best) && prunesAllQuiets(frame, depth, alpha, movesSeen)) frame.picker.quiets = Quiets.Checks;
  }

  if (frame.movesSeen > 0) return best;
  if (excluded !== NO_MOVE) return alpha;
  return position.inCheck() ? matedIn(frame.ply) : DRAW;
}

export function startMoves(frame: Frame): void {
  frame.context.survey(position);
  frame.bestMove = NO_MOVE;
  frame.movesSeen = 0;
  frame.tried.clear();
  frame.picker.startAll(frame.entry.move);
}

export function historyOf(frame: Frame, move: Move): i32 {
  return position.isQuiet(move)
    ? history.ofQuiet(position, frame.context, move)
    : history.ofNoisy(position, move);
}

/** Notes how a move did, and returns the new alpha. */
export function updateBest(
  frame: Frame,
  kind: NodeKind,
  move: Move,
  score: Score,
  depth: i32,
  alpha: Score,
  beta: Score,
): Score {
  if (score <= alpha) {
    frame.tried.add(move);
    return alpha;
  }
  frame.bestMove = move;
  if (kind === NodeKind.Pv) frame.variation.assign(move, frameAt(frame.ply + 1).variation);
  if (score >= beta) {
    frame.cutoffs++;
    updateHistories(frame, move, frame.evaluation <= alpha ? depth + 1 : depth);
  }
  return score;
}

export function searchFirstMove(
  frame: Frame,
  kind: NodeKind,
  move: Move,
  depth: i32,
  extension: i32,
  alpha: Score,
  beta: Score,
): Score {
  const child = enter(frame, move);
  if (extension > 1) child.doubleExtensions++;
  const score = -search(child, replyTo(kind), depth + extension, -beta, -alpha);
  leave(frame);
  return score;
}

/** A later move is expected to fail low, and earns a deeper and then a wider search only by not doing so. */
export function searchLaterMove(
  frame: Frame,
  kind: NodeKind,
  move: Move,
  depth: i32,
  reduction: i32,
  best: Score,
  alpha: Score,
  beta: Score,
): Score {
  const isQuiet = position.isQuiet(move);
  const child = enter(frame, move);
  const reply = kind === NodeKind.Cut ? NodeKind.All : NodeKind.Cut;
  const plies = clamp(pliesToReduce(frame, isQuiet, reduction, alpha), 0, max(depth - 1, 0));

  child.reduction = plies;
  let score = -search(child, plies > 0 ? NodeKind.Cut : reply, depth - plies, -alpha - 1, -alpha);
  child.reduction = 0;

  if (score > alpha && plies > 0) {
    const reduced = depth - plies;
    depth = researchDepth(score, best, depth);
    if (depth > reduced) score = -search(child, reply, depth, -alpha - 1, -alpha);
    if (score > alpha) updateAfterResearch(frame, child, depth);
  }
  if (score > alpha && kind === NodeKind.Pv) score = -search(child, NodeKind.Pv, depth, -beta, -alpha);
  leave(frame);
  return score;
}

function replyTo(kind: NodeKind): NodeKind {
  if (kind === NodeKind.Pv) return NodeKind.Pv;
  return kind === NodeKind.Cut ? NodeKind.All : NodeKind.Cut;
}
