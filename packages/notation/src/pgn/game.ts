// The syntax of PGN. A move here is a word that may mean nothing: replay.ts and ../tree make a game of them.

export type PgnResult = "1-0" | "0-1" | "1/2-1/2" | "*";

export interface PgnMove {
  san: string;
  /** Where it was read. */
  line?: number;
  /** The ply that its move number gives, and whether that is the side which is not to move. */
  numbered?: number;
  isOutOfTurn?: boolean;
  /** Numeric annotation glyphs: `!` is 1, `?` is 2, and so on. */
  glyphs?: number[];
  /** Those that follow the move. */
  comments?: string[];
  /** What might have been played instead. */
  variations?: PgnLine[];
}

export interface PgnLine {
  /** Those that come before the first move. */
  comments?: string[];
  glyphs?: number[];
  moves: PgnMove[];
}

export interface PgnContent extends PgnLine {
  tags: Map<string, string>;
  result: PgnResult;
}

export interface PgnGame extends PgnContent {
  /** Its place in the file, and the line it starts on. Both count from 1. */
  number: number;
  line: number;
  /** As it stood in the file. */
  text: string;
  /** What was skipped or guessed in reading it. */
  warnings: PgnError[];
}

export interface PgnError {
  readonly game: number;
  readonly line: number;
  readonly message: string;
}

/** A fault that leaves nothing of a game but its text. */
export interface UnreadGame extends PgnError {
  readonly text: string;
  readonly warnings: readonly PgnError[];
  /** Set where the rest of the file is not read either. */
  readonly endsFile?: boolean;
}

/** As in `book.pgn:14: game 2: Ke3 is not a legal move`. */
export const describePgnError = ({ game, line, message }: PgnError, file?: string): string =>
  `${file === undefined ? "line " : `${file}:`}${line}: game ${game}: ${message}`;

/** The glyphs that have a spelling besides `$n`. */
export const GLYPHS: ReadonlyMap<string, number> = new Map([
  ["!", 1],
  ["?", 2],
  ["!!", 3],
  ["??", 4],
  ["!?", 5],
  ["?!", 6],
  ["□", 7],
  ["=", 10],
  ["∞", 13],
  ["+=", 14],
  ["+/=", 14],
  ["⩲", 14],
  ["=+", 15],
  ["=/+", 15],
  ["⩱", 15],
  ["+/-", 16],
  ["±", 16],
  ["-/+", 17],
  ["∓", 17],
  ["+-", 18],
  ["-+", 19],
  ["N", 146],
]);

export function parseResult(text: string): PgnResult | undefined {
  if (text === "*") return text;
  // The signs are for a game won by forfeit.
  if (/^(?:1 ?[-–—:] ?[0O]|\+[-:]-)$/.test(text)) return "1-0";
  if (/^(?:[0O] ?[-–—:] ?1|-[-:]\+)$/.test(text)) return "0-1";
  return /^(?:1\/2|½|0\.5)(?: ?[-–—:] ?(?:1\/2|½|0\.5))?$/.test(text) ? "1/2-1/2" : undefined;
}

/** Takes the name in any letter case. */
export function tagOf(game: PgnContent, name: string): string | undefined {
  const wanted = name.toLowerCase();
  for (const [key, value] of game.tags) if (key.toLowerCase() === wanted) return value;
  return undefined;
}

/** A comment as PGN can hold it: on one line, and with no brace that would end it. */
export function cleanComment(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.includes("}") ? line.replaceAll("{", "(").replaceAll("}", ")") : line;
}
