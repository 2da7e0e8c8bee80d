// For Ferz's own programs. None of this is a promise.
export { analysisOf } from "./analysis";
export { annotateTree, describePlayer } from "./review/annotate";
export { expectedPoints, formatScore, JUDGEMENT_MARKS, judge, summarise } from "./review/judge";
export { findOpening } from "./review/opening";
export { finalAnalysis, reviewMoves } from "./review/review";
export type * from "./review/types";
export { gameOf, stateOf, statesOf } from "./state";
export { createTree, stateAt } from "./tree";
