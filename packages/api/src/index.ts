export { getAttackers, putPiece, removePiece, toDiagram, validateFen } from "./board";
export { chooseMove, createEngine } from "./engine";
export { getDetailedMoves, getHistory } from "./moves";
export { fromPgn, toPgn } from "./pgn";
export { currentReview } from "./review/current";
export { isMistake } from "./review/judge";
export { findOpening } from "./review/opening";
export { summarisePlayer } from "./review/player";
export { findThreat, hintFor, judgeRetry } from "./review/practice";
export { countVariations, reviewGame } from "./review/review";
export type * from "./review/types";
export { writeReview } from "./review/write";
export {
  applyMove,
  canMate,
  createInitialGameState,
  getBitboards,
  getDrawReason,
  getGameStatus,
  getLegalMoves,
  isCheck,
} from "./rules";
export { getStates } from "./state";
export * from "./tree";
export type * from "./types";
