import { countLegalMoves, exchangeAtLeast, immediateGain, threatenedSquares } from "@ferz/movegen/core";
import {
  DRAW,
  destination,
  hasSeveral,
  INFINITE,
  isDecisive,
  isLoss,
  kindOf,
  type Move,
  MoveKind,
  matedIn,
  max,
  NO_MOVE,
  NO_SCORE,
  type Score,
} from "@ferz/types/core";
import { type Frame, frameAt, NodeKind } from "./frame";
import { Bound, leafTable } from "./hash-table";
import { NO_PIECE_TO } from "./history";
import { enter, leave, nextMove, position } from "./line";
import { Quiets } from "./move-picker";
import { enterNode, evaluateNode, isAnsweredByTable, probe } from "./node";
import { progress } from "./progress";
import { givesCheck } from "./pruning";
import { tuning } from "./tuning";

/** After a null move, checks reveal a threat of mate. */
export function quietsAtHorizon(frame: Frame): Quiets {
  return frame.context.lastPieceTo === NO_PIECE_TO ? Quiets.Checks : Quiets.None;
}

/** Plays out captures and escapes from check, until the static evaluation can be believed. It may open with `quiets`. */
export function quiesce(frame: Frame, kind: NodeKind, alpha: Score, beta: Score, quiets: Quiets): Score {
  const settled = enterNode(frame, alpha, beta);
  if (settled !== NO_SCORE) return settled;

  probe(leafTable, frame, kind);
  const entry = frame.entry;
  // Trying checks counts as a ply. They can only raise the score, so a fail high stands without them.
  const depth = quiets === Quiets.Checks ? 1 : 0;
  if (isAnsweredByTable(frame, kind, entry.score >= beta ? 0 : depth, beta)) return entry.score;

  evaluateNode(frame);
  let best = -INFINITE;
  if (position.inCheck()) {
    frame.context.threats = threatenedSquares(position);
    frame.picker.startAll(entry.move, NO_MOVE);
  } else {
    if (isStalematedBareKing()) return DRAW;
    // Standing pat: the mover need not capture.
    best = frame.estimate;
    if (best >= beta) {
      if (entry.bound === Bound.None)
        leafTable.store(position.key, frame.ply, entry, NO_MOVE, best, Bound.Lower, 0);
      return isDecisive(beta) ? best : (best + beta) >> 1;
    }
    alpha = max(alpha, best);
    if (quiets === Quiets.Checks) frame.context.checks.survey(position);
    frame.picker.startGoodNoisy(entry.move, quiets);
  }

  let bestMove = NO_MOVE;
  let searched = 0;
  for (let move = nextMove(frame); move !== NO_MOVE; move = nextMove(frame)) {
    if (!isLoss(best) && isHopeless(frame, move, searched, alpha)) continue;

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

  leafTable.store(
    position.key,
    frame.ply,
    entry,
    bestMove,
    best,
    best >= beta ? Bound.Lower : Bound.Upper,
    depth,
  );
  return best;
}

/** Recaptures and promotions are always tried. Other captures must come early, and be able to reach alpha. */
function isHopeless(frame: Frame, move: Move, searched: i32, alpha: Score): boolean {
  if (position.inCheck()) return !exchangeAtLeast(position, move, 0);
  if (frame.picker.quiets === Quiets.Checks && givesCheck(frame, move))
    return !exchangeAtLeast(position, move, 0);
  const isRecapture = destination(move) === destination(frameAt(frame.ply - 1).undo.move);
  if (isRecapture || kindOf(move) === MoveKind.Promotion) return false;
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
