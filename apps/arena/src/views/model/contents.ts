// The data that a report holds, in JSON script elements.
import { START_FEN } from "@ferz/board";
import { formatMovetext, plyOfFen } from "@ferz/notation";
import type { GameRecord } from "../../record/game";
import { countWarnings } from "../../stats/warnings";

/** What it takes to list a game, and to find it. */
export interface GameSummary
  extends Pick<GameRecord, "index" | "white" | "black" | "result" | "termination" | "reason" | "culprit"> {
  readonly plies: number;
  /** The book's moves in SAN, after the FEN if that is not the usual start. */
  readonly opening: string;
  readonly warnings: number;
}

/** In each element of the kind `batch`. */
export interface Batch {
  readonly games: readonly GameSummary[];
  /** Base64 of gzip of JSON: the same games, whole. The page unpacks only what it replays. */
  readonly records: string;
}

export function openingOf({ fen, moves }: GameRecord): string {
  const book = moves.filter(({ source }) => source === "book");
  const line = formatMovetext({ comments: [], moves: book.map(({ san }) => ({ san })) }, plyOfFen(fen));
  return fen === START_FEN && line !== "" ? line : `${fen} ${line}`.trim();
}

export function summaryOf(game: GameRecord): GameSummary {
  const { index, white, black, result, termination, reason, culprit, moves, warnings = [] } = game;
  const derived = { plies: moves.length, opening: openingOf(game), warnings: countWarnings(warnings) };
  return { index, white, black, result, termination, reason, culprit, ...derived };
}
