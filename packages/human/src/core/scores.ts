// What each move is worth at a glance, and after longer looks. People go by all of these, and the stronger by the later.
import { MoveList } from "@ferz/movegen/core";
import { bestReply, evaluateAfter, openRoot, scoreAfter, threatAfter, wasStopped } from "@ferz/search/core";
import { INFINITE, i32Array, type Move, max, min, type Score } from "@ferz/types/core";

export enum Look {
  /** At the board as it stands after the move. */
  Glance,
  Captures,
  /** At every reply, and then the captures. */
  Replies,
  Deep,
}
export const LOOK_COUNT = 4;
/** The plies after the move that `Look.Deep` has when the model is fitted. A level may go on from there. */
export const FITTED_DEPTH = 2;

const MAX_MOVES = 256;
/** Further below the best move than this, a score is only a bound. */
const MARGIN = 400;
/** The margin is counted from no more than this, so that one win is still told from another. */
const CLEAR_WIN = 1000;

export const moves = new MoveList();
const scores = i32Array(LOOK_COUNT * MAX_MOVES);
const replies = i32Array(MAX_MOVES);
const threats = i32Array(MAX_MOVES);
const freshScores = i32Array(MAX_MOVES);
const freshReplies = i32Array(MAX_MOVES);

export function scoreBy(look: Look, index: i32): Score {
  return scores[look * MAX_MOVES + index];
}

/** By the deepest look, or `NO_MOVE`. */
export function replyTo(index: i32): Move {
  return replies[index] as Move;
}

/** What the move would gain if the opponent ignored it. */
export function threatOf(index: i32): Score {
  return threats[index];
}

export function bestBy(look: Look): i32 {
  let best = 0;
  for (let i = 1; i < moves.length; i++) if (scoreBy(look, i) > scoreBy(look, best)) best = i;
  return best;
}

/** Scores `moves`, of which there is at least one. A look that is stopped keeps the scores of the one before. */
export function takeLooks(): void {
  openRoot();
  replies.fill(0);
  for (let i = 0; i < moves.length; i++) scores[i] = evaluateAfter(moves.at(i));
  for (let look = Look.Captures; look <= Look.Deep; look++) {
    for (let i = 0; i < moves.length; i++) scores[look * MAX_MOVES + i] = scoreBy(look - 1, i);
    rescore(look, look === Look.Deep ? FITTED_DEPTH : look - Look.Captures);
  }
  for (let i = 0; i < moves.length; i++) {
    const calm = scoreBy(Look.Glance, i);
    const threat = threatAfter(moves.at(i), calm) - calm;
    threats[i] = wasStopped() ? 0 : threat;
  }
}

/** False if it was stopped, and so changed nothing. */
export function lookDeeper(depth: i32): boolean {
  return rescore(Look.Deep, depth);
}

/** The favourite goes first, since it narrows the window for the rest. */
function rescore(look: Look, depth: i32): boolean {
  const favourite = bestBy(look);
  let alpha = -INFINITE;
  for (let turn = 0; turn < moves.length; turn++) {
    const i = (favourite + turn) % moves.length;
    freshScores[i] = scoreAfter(moves.at(i), depth, alpha);
    freshReplies[i] = bestReply();
    if (wasStopped()) return false;
    alpha = max(alpha, min(freshScores[i], CLEAR_WIN) - MARGIN);
  }
  for (let i = 0; i < moves.length; i++) {
    scores[look * MAX_MOVES + i] = freshScores[i];
    replies[i] = freshReplies[i];
  }
  return true;
}
