// Scores the root's moves one at a time, for a caller that wants to know them all and not only the best.
import { isCheckmate } from "@ferz/movegen/core";
import { INFINITE, type Move, mateIn, NO_MOVE, type Score } from "@ferz/types/core";
import { frameAt, NodeKind } from "./frame";
import { enter, enterNull, evaluator, leave, leaveNull, position } from "./line";
import { Quiets } from "./move-picker";
import { probe } from "./node";
import { quiesce } from "./quiescence";
import { prepare, searchFirstMove, startMoves } from "./search";

/** Comes after `beginSearch`, and before the others. */
export function openRoot(): void {
  const root = frameAt(0);
  probe(root, NodeKind.Pv);
  prepare(root);
  startMoves(root);
  root.movesSeen = 1;
}

/** As the board stands after the move, whatever may then be taken. */
export function evaluateAfter(move: Move): Score {
  enter(frameAt(0), move);
  const score = isCheckmate(position) ? mateIn(1) : -evaluator.evaluate(position);
  leave(frameAt(0));
  return score;
}

/** With `depth` plies after the move, and then the captures. A score of `alpha` or less is only a bound. */
export function scoreAfter(move: Move, depth: i32, alpha: Score): Score {
  return searchFirstMove(frameAt(0), NodeKind.Pv, move, depth, 0, alpha, INFINITE);
}

/** The reply that `scoreAfter` last found best, or `NO_MOVE`. */
export function bestReply(): Move {
  const variation = frameAt(1).variation;
  return variation.length > 0 ? variation.at(0) : NO_MOVE;
}

/** Our score after the move if the opponent then passed, by captures and checks. At least `floor`. */
export function threatAfter(move: Move, floor: Score): Score {
  const child = enter(frameAt(0), move);
  let score = floor;
  if (!position.inCheck()) {
    score = quiesce(enterNull(child), NodeKind.Pv, floor, INFINITE, Quiets.Checks);
    leaveNull(child);
  }
  leave(frameAt(0));
  return score > floor ? score : floor;
}

/** Our score if we passed, by the opponent's captures and checks. We must not be in check. */
export function scoreAfterPass(): Score {
  const score = -quiesce(enterNull(frameAt(0)), NodeKind.Pv, -INFINITE, INFINITE, Quiets.Checks);
  leaveNull(frameAt(0));
  return score;
}
