import { countLegalMoves, exchangeAtLeast, immediateGain } from "@ferz/movegen/core";
import {
  DRAW,
  hasSeveral,
  INFINITE,
  isLoss,
  kindOf,
  type Move,
  MoveKind,
  matedIn,
  max,
  min,
  NO_MOVE,
  NO_SCORE,
  type Score,
} from "@ferz/types/core";
import { type Frame, NodeKind } from "./frame";
import { Bound, hashTable } from "./hash-table";
import { enter, leave, nextMove, position } from "./line";
import { Quiets } from "./move-picker";
import { enterNode, evaluateNode, isAnsweredByTable, probe, towardBeta } from "./node";
import { progress } from "./progress";
import { givesCheck } from "./pruning";
import { tuning } from "./tuning";

/** Plays out captures and escapes from check, until the static evaluation can be believed. It may open with `quiets`. */
export function quiesce(frame: Frame, kind: NodeKind, alpha: Score, beta: Score, quiets: Quiets): Score {
  const settled = enterNode(frame, alpha, beta);
  if (settled !== NO_SCORE) return settled;

  probe(frame, kind);
  const entry = frame.entry;
  // An entry of depth 0 may know no checks. They can only raise the score, so a fail high stands without them.
  const depth = quiets === Quiets.Checks && entry.score < beta ? 1 : 0;
  if (isAnsweredByTable(frame, kind, depth, beta)) return entry.score;

  evaluateNode(frame);
  let best = -INFINITE;
  if (position.inCheck()) {
    frame.context.survey(position);
    frame.picker.startAll(entry.move);
  } else {
    if (isStalematedBareKing()) return DRAW;
    // Standing pat: the mover need not capture.
    best = frame.estimate;
    if (best >= beta) {
      if (entry.bound === Bound.None)
        hashTable.store(position.key, frame.ply, entry, NO_MOVE, best, Bound.Lower, 0);
      return towardBeta(best, 1, beta);
    }
    alpha = max(alpha, best);
    if (quiets === Quiets.Checks) frame.context.checks.survey(position);
    frame.picker.startGoodNoisy(entry.move, quiets);
  }

  let bestMove = NO_MOVE;
  let searched = 0;
  for (let move = nextMove(frame); move !== NO_MOVE; move = nextMove(frame)) {
    if (!isLoss(best) && isHopeless(frame, move, searched, alpha)) {
      // The bound must allow for what the move might have brought.
      const hope = frame.evaluation + tuning.quiescenceFutility + immediateGain(position, move);
      if (!position.inCheck()) best = max(best, min(alpha, hope));
      continue;
    }

    const child = enter(frame, move);
    const score = -quiesce(child, kind, -beta, -alpha, Quiets.None);
    leave(frame);
    if (progress.stopped) return DRAW;

    searched++;
    best = max(best, score);
    // One escape from check that is not mated is enough; after it only captures count.
    if (position.inCheck() && !isLoss(best)) frame.picker.quiets = Quiets.None;
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (kind === NodeKind.Pv) frame.variation.assign(move, child.variation);
    if (score >= beta) break;
  }
  if (best === -INFINITE) return matedIn(frame.ply);

  best = towardBeta(best, 1, beta);
  hashTable.store(
    position.key,
    frame.ply,
    entry,
    bestMove,
    best,
    best >= beta ? Bound.Lower : Bound.Upper,
    0,
  );
  return best;
}

/** Recaptures and promotions are always tried. Other captures must come early, and be able to reach alpha. */
function isHopeless(frame: Frame, move: Move, searched: i32, alpha: Score): boolean {
  if (position.inCheck()) return !exchangeAtLeast(position, move, 0);
  if (frame.picker.quiets === Quiets.Checks && givesCheck(frame, move))
    return !exchangeAtLeast(position, move, 0);
  if (frame.context.isRecapture(move) || kindOf(move) === MoveKind.Promotion) return false;
  if (searched >= tuning.quiescenceMoves) return true;

  const hope = frame.evaluation + tuning.quiescenceFutility;
  return (
    hope <= alpha && (hope + immediateGain(position, move) <= alpha || !exchangeAtLeast(position, move, 1))
  );
}

/** The mating evaluation rewards a cornered king most when it is stalemated. */
function isStalematedBareKing(): boolean {
  return !hasSeveral(position.ours()) && countLegalMoves(position) === 0;
}
