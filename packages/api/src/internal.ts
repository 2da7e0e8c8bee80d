// For Ferz's own programs. None of this is a promise.
import type { MoveReview, Opening } from "./review/types";
import { writeReview } from "./review/write";
import type { GameTree } from "./types";

export { formatScore } from "@ferz/notation";
export { expectedPoints, JUDGEMENT_MARKS, summarise } from "./review/judge";
export { findOpening } from "./review/opening";
export { finalAnalysis, reviewMoves } from "./review/review";
export type * from "./review/types";
export { gameOf, getStates as statesOf } from "./state";
export { createTree, stateAt } from "./tree";
export const annotateTree = (tree: GameTree, moves: readonly MoveReview[], opening?: Opening): GameTree =>
  writeReview(tree, { moves, opening });
