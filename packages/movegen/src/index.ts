export { countLegalMoves, exchangeAtLeast, isCheckmate, isLegal, MAX_PERFT_DEPTH, Moves } from "./core";
export { type Game, gameFrom, gameHistory, play, repeatableKeys } from "./game";
export { legalMoves, makeMove, positionAfter } from "./moves";
export { couldMate, type DrawReason, type Outcome, outcomeOf } from "./outcome";
export { playRandomly } from "./random-game";
