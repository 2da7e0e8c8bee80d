// What a word of movetext looks like. Whether a move is legal is not asked here.
import { GLYPHS, parseResult } from "./game";

const PIECE_MOVE = "[A-Z♔-♟][a-h]?[1-8]?[-x×:]?[a-h][1-8]";
const PAWN_MOVE = "[a-h]?[1-8]?[-x×:]?[a-h](?:[18]=?[QRBN]|[18](?!=?[QRBN])|[2-7])";
const MOVE = `(?:${PIECE_MOVE}|${PAWN_MOVE}|[O0]-[O0](?:-[O0])?)`;
const PLAIN_MOVE = /^(?:[KQRBN][a-h]?x?|[a-h]x)?[a-h][1-8][+#]?$/;
const LIKE_MOVE = new RegExp(String.raw`^${MOVE}(?![\p{L}\d]{2}|\d)`, "iu");
/** The check sign is taken only if what follows means nothing with it, as `+-` does. */
const MOVE_AND_MORE = [new RegExp(`^(${MOVE})(.+)$`), new RegExp(`^(${MOVE}[+#]{1,2})(.+)$`)];
/** As in `e52.Nf3`. */
const NUMBER_AFTER_MOVE = /(?<=[a-h][1-8][+#]?)\d{1,3}[.…]+/;
/** What is said of a move that the position already tells. */
const REMARK = /^(?:[+#]{1,2}|ch|check|(?:check)?mate|e\.?p\.?[+#]?)$/i;

export const isPlainMove = (word: string): boolean => PLAIN_MOVE.test(word);
export const looksLikeMove = (word: string): boolean => LIKE_MOVE.test(word);
export const isRemark = (word: string): boolean => REMARK.test(word);

export const parseGlyph = (word: string): number | undefined =>
  /^\$\d{1,3}$/.test(word) ? Number(word.slice(1)) : GLYPHS.get(word);

/** Parts a move from a result, a glyph or a move number that was written against it, as in `Qxf7#1-0`. */
export const splitWord = (word: string): string[] =>
  word.split(NUMBER_AFTER_MOVE).filter(Boolean).flatMap(splitMove);

function splitMove(word: string): string[] {
  for (const pattern of MOVE_AND_MORE) {
    const [, move, rest] = pattern.exec(word) ?? [];
    if (move !== undefined && (parseResult(rest) || GLYPHS.has(rest))) return [move, rest];
  }
  return [word];
}

/** Whether a line outside any game is prose, though it may mention a move or two, as in `Games with 1. e4`. */
export function isTitle(line: string): boolean {
  if (/[[{;]/.test(line)) return false;
  const words = line.match(/[\p{L}♔-♟][^\s.…,()!?]*/gu) ?? [];
  const moves = words.filter(looksLikeMove).length;
  const startsAsGame = /^\s*\d/.test(line) && looksLikeMove(words[0] ?? "");
  return (
    !startsAsGame &&
    moves <= 2 &&
    words.some((word) => /^\p{L}{3}/u.test(word) && !looksLikeMove(word) && !isRemark(word))
  );
}

/** The move that a line opens with, if it is numbered 1 and White's. */
export const firstMoveOf = (line: string): string | undefined => /^\s*1\. ?(\w[^\s!?{(]*)/.exec(line)?.[1];

/** Whether White could open a game of standard chess with it. */
export const isOpeningMove = (word: string): boolean =>
  /^(?:[a-h]2-?)?[a-h][34]$|^N?(?:[bg]1-?)?[acfh]3$/i.test(word);
