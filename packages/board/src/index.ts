export { type FenDialect, needsChess960 } from "./castling";
export { CHESS960_COUNT, chess960Fen } from "./chess960";
export { Position, Undo } from "./core";
export { drawBoard, formatFen, parseFen, START_FEN, startPosition } from "./fen";
export { describeFenError, type FenError } from "./fen-error";
export type { Rules } from "./validate";
