import { isMate, pliesToMate, type Score } from "@ferz/types";

/** As people count it: in whole moves, negative for the side that is mated. Undefined if the score is no mate. */
export function movesToMate(score: Score): number | undefined {
  if (!isMate(score)) return undefined;
  const moves = Math.ceil(pliesToMate(score) / 2);
  // Subtracting from zero, unlike negating, never gives -0.
  return score > 0 ? moves : 0 - moves;
}
