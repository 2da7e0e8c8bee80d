export { getAttackers, putPiece, removePiece, toDiagram, validateFen } from "./board";
export { chooseMove, createEngine } from "./engine";
export { getDetailedMoves, getHistory } from "./moves";
export { fromPgn, toPgn } from "./pgn";
export { findOpening } from "./review/opening";
export { reviewGame } from "./review/review";
export type * from "./review/types";
export {
  applyMove,
  createInitialGameState,
  getBitboards,
  getDrawReason,
  getGameStatus,
  getLegalMoves,
} from "./rules";
export * from "./tree";
export type * from "./types";
