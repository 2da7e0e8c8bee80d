export {
  describeEpdError,
  type EpdError,
  type EpdLine,
  type EpdRecord,
  epdPosition,
  parseEpdLine,
  readEpd,
  readEpdLines,
  streamEpdLines,
} from "./epd";
export {
  describePgnError,
  type PgnError,
  type PgnGame,
  type PgnLine,
  parseResult,
  tagOf,
  type UnreadGame,
} from "./pgn/game";
export { plyOfFen } from "./pgn/numbers";
export { type PgnEntry, readPgn, streamPgn } from "./pgn/read";
export { playPgn, replayPgn } from "./pgn/replay";
export { streamPgnTags, type TagSection } from "./pgn/stream-tags";
export { formatMovetext, formatPgn } from "./pgn/write";
export { describeSanError, formatSan, parseSan, playSan, type SanError } from "./san";
export { chain, treeOfGame } from "./tree/build";
export { addLine, annotateNode, deleteLine, makeMainLine, promoteLine, tryLine } from "./tree/edit";
export { formatEvaluation, formatScore } from "./tree/evaluation";
export { treeOfPgn } from "./tree/from-pgn";
export { gameAt } from "./tree/game";
export {
  isReviewLine,
  variationsOf,
  withoutSummary,
  withoutVerdict,
  withSummary,
  withVerdict,
} from "./tree/marks";
export type * from "./tree/node";
export { formatTree } from "./tree/to-pgn";
export { endOfLine, followPath, lineAfter, mainLine, nodeAt, nodesAlong, walk } from "./tree/walk";
export { formatUciMove, parseUciMove } from "./uci-move";
