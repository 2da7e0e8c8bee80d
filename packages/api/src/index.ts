export { chooseMove, createEngine } from "./engine";
export { fromPgn, toPgn } from "./pgn";
export {
  applyMove,
  createInitialGameState,
  getBitboards,
  getDrawReason,
  getGameStatus,
  getLegalMoves,
} from "./rules";
export type * from "./types";
