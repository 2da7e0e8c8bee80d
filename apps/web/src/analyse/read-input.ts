import { createInitialGameState, toPgn } from "@ferz/api";
import { type PgnEntry, readEpd, readPgn } from "@ferz/notation";
import { err, ok, type Result } from "@ferz/types";

/** The page reads a file whole. `ferz analyse` streams one of any size. */
export const MAX_INPUT_BYTES = 10 * 2 ** 20;
export const TOO_LARGE = "This is over 10 MB. Open a smaller file, or use ferz analyse on the command line.";

/** A line that starts with ranks, perhaps after a label or a quotation mark. */
const FEN_LINE = /^[ \t\ufeff]*(?:fen:?[ \t]*)?["']?((?:[a-z\d]{1,16}\/){3}[^"'\r\n]*)/gim;
const HAS_TAGS = /^[ \t\ufeff]*\[\w/m;

/** The games of a PGN, or a game with no moves for each FEN. Only a FEN is checked against the rules here. */
export function readInput(text: string): Result<PgnEntry[], string> {
  if (text.length > MAX_INPUT_BYTES) return err(TOO_LARGE);
  const fens = HAS_TAGS.test(text) ? [] : [...text.matchAll(FEN_LINE)].map((match) => match[1]);
  if (fens.length > 1) return err(`This holds ${fens.length} positions. Give one FEN at a time.`);
  const records = readEpd(fens[0] ?? "");
  if (!records.ok) return err(`Invalid FEN: ${records.error.message}`);
  const fen = records.value.at(0)?.fen;
  try {
    const entries = readPgn(fen === undefined ? text : toPgn(createInitialGameState(fen)));
    return entries.length > 0 ? ok(entries) : err("There is no FEN and no PGN game in this.");
  } catch (error) {
    return err((error as Error).message);
  }
}
