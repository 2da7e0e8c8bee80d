// Piece letters in other languages than English.
import { err, type Result } from "@ferz/types";
import type { PgnError, PgnGame, PgnLine } from "./game";
import { isPlainMove, looksLikeMove } from "./words";

const ENGLISH = "KQRBN";
/** In the order of `ENGLISH`. No letter means two pieces among these, so all that fit a game read it alike. */
const LANGUAGES = { German: "KDTLS", French: "RDTFC", Spanish: "RDTAC", Italian: "RDTAC", Dutch: "KDTLP" };

/** A capital before a square, or after the one that a pawn promotes on. In `D2D4` it is a file. */
const PIECE_LETTER =
  /^(?![A-H][1-8]-?[A-H])[A-Z](?=[a-hA-H]?[1-8]?[-xX×:]?[a-hA-H][1-8])|(?<=[18] ?[=(/]? ?)[A-Z](?=\)?[+#]*$)/;

/** Turns a move as it was written into English. */
export type Translate = (san: string) => string;

/**
 * Calls `play` with the reading that fits the game: English if it can be, or else a language that has all the game's
 * letters. `play` should pass on the game's warnings, which then name that language.
 */
export function inItsLanguage<T>(
  pgn: PgnGame,
  play: (pgn: PgnGame, translate?: Translate) => Result<T, PgnError>,
): Result<T, PgnError> {
  const letters = [...lettersOf(pgn)];
  const hasAll = (alphabet: string): boolean => letters.every((letter) => alphabet.includes(letter));
  // In a game that is all in capitals, a capital tells nothing.
  const isShouted = !pgn.moves.some(({ san }) => /[a-h]/.test(san));
  const inEnglish = (): Result<T, PgnError> =>
    play(pgn, isShouted ? (san) => san.replace(/^[AC-H]/, (file) => file.toLowerCase()) : undefined);

  // Even then it may be another language, since R is a king in three of them.
  const english = hasAll(ENGLISH) ? inEnglish() : undefined;
  const fitting = Object.entries(LANGUAGES).filter(([, alphabet]) => hasAll(alphabet));
  if (english?.ok || fitting.length === 0) return english ?? inEnglish();

  const [[, alphabet]] = fitting;
  const names = fitting.map(([name]) => name).join(" or ");
  const warning = { game: pgn.number, line: pgn.line, message: `the pieces' letters are read as ${names}` };
  const foreign = play({ ...pgn, warnings: [...pgn.warnings, warning] }, (san) =>
    looksLikeMove(san) ? san.replace(PIECE_LETTER, (letter) => ENGLISH[alphabet.indexOf(letter)]) : san,
  );
  if (foreign.ok) return foreign;
  // P may yet be an English pawn.
  const fallback = english ?? inEnglish();
  if (english || fallback.ok || fallback.error.message === foreign.error.message) return fallback;
  return err({ ...foreign.error, message: `${foreign.error.message}, if the letters are ${names}` });
}

function lettersOf({ moves }: PgnLine, found = new Set<string>()): Set<string> {
  for (const { san, variations } of moves) {
    // Nearly every move is plain, and that is far quicker to tell.
    const letter = isPlainMove(san)
      ? san[0] < "a" && san[0]
      : looksLikeMove(san) && PIECE_LETTER.exec(san)?.[0];
    if (letter) found.add(letter);
    for (const variation of variations ?? []) lettersOf(variation, found);
  }
  return found;
}
