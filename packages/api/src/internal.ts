// For Ferz's own programs. None of this is a promise.
export { annotate, describePlayer } from "./annotate";
export { createTree, replayEntry, stateAt } from "./pgn";
export * from "./review";
export { gameOf, stateOf } from "./state";
