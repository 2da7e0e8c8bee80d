export { describeEpdError, type EpdError, type EpdRecord, epdPosition, readEpd } from "./epd";
export { movesToMate } from "./mate";
export {
  describePgnError,
  type PgnContent,
  type PgnError,
  type PgnGame,
  type PgnLine,
  type PgnMove,
  type PgnResult,
  parseResult,
  tagOf,
} from "./pgn/game";
export { type PgnEntry, readPgn, streamPgn } from "./pgn/read";
export { isChess960Pgn, pgnOf, replayPgn, resultOf } from "./pgn/replay";
export { formatMovetext, formatPgn } from "./pgn/write";
export { describeSanError, formatSan, formatSanLine, parseSan, type SanError } from "./san";
export { formatUciMove, parseUciMove } from "./uci-move";
