// For Ferz's own programs. None of this is a promise.
export { annotate, describePlayer } from "./annotate";
export { replayEntry } from "./pgn";
export * from "./review";
export { gameOf, stateOf } from "./state";
