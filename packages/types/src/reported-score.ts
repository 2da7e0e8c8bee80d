// A `Score` as UCI and stored matches spell it.
import { isMate, MAX_PLY, matedIn, mateIn, pliesToMate, type Score, TABLEBASE_WIN } from "./core";

/** From the mover's side. `mate` counts whole moves, and is negative for the side that is mated. */
export type ReportedScore = { readonly cp: number } | { readonly mate: number };

/** Undefined if the score is no mate. */
export function movesToMate(score: Score): number | undefined {
  if (!isMate(score)) return undefined;
  const moves = Math.ceil(pliesToMate(score) / 2);
  // Subtracting from zero, unlike negating, never gives -0.
  return score > 0 ? moves : 0 - moves;
}

/** Another engine may report anything, so it is cut to what a `Score` holds. */
export function scoreOf(reported: ReportedScore): Score {
  if ("cp" in reported) return Math.max(-TABLEBASE_WIN, Math.min(TABLEBASE_WIN, Math.round(reported.cp)));
  const moves = Math.min(MAX_PLY, Math.abs(reported.mate));
  return reported.mate > 0 ? mateIn(2 * moves - 1) : matedIn(2 * moves);
}
