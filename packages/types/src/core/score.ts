import type { Score } from "./brands";
import { abs } from "./machine";

/** The longest line the search follows, in half-moves. */
export const MAX_PLY = 240;

export const DRAW: Score = 0;
export const MATE: Score = 32000;
/** Scores at least this far from zero are forced mates. */
export const MATE_BOUND: Score = MATE - 2 * MAX_PLY;
/** A win that a tablebase proves, less the plies to reach the table. It is below every mate. */
export const TABLEBASE_WIN: Score = 20000;
/** Scores at least this far from zero are proven: by a mate, or by a tablebase. No evaluation reaches it. */
export const WIN_BOUND: Score = TABLEBASE_WIN - 2 * MAX_PLY;
export const INFINITE: Score = MATE + 1;
export const NO_SCORE: Score = MATE + 2;

export function mateIn(plies: i32): Score {
  return MATE - plies;
}

export function matedIn(plies: i32): Score {
  return plies - MATE;
}

export function isWin(score: Score): boolean {
  return score >= WIN_BOUND;
}

export function isLoss(score: Score): boolean {
  return score <= -WIN_BOUND;
}

export function isDecisive(score: Score): boolean {
  return abs(score) >= WIN_BOUND;
}

/** For either side. */
export function isMate(score: Score): boolean {
  return abs(score) >= MATE_BOUND;
}

/** Only for mates. */
export function pliesToMate(score: Score): i32 {
  return MATE - abs(score);
}
