// The opening book. Its reader is loaded only once there is a book to read.
import { type Game, legalMoves, outcomeOf, play } from "@ferz/movegen";
import type { PolyglotBook } from "@ferz/polyglot";
import { err, type Move, ok, type Result } from "@ferz/types";

const cannotRead = (path: string, reason: string): string =>
  `cannot read the book ${JSON.stringify(path)}: ${reason}`;

export async function openBook(path: string): Promise<Result<PolyglotBook, string>> {
  const book = (await import("@ferz/polyglot")).PolyglotBook.open(path);
  return book.ok ? book : err(cannotRead(path, book.error));
}

/** A legal move, drawn by weight unless `isBestOnly`. Undefined if the book has none here, or none to trust. */
export async function bookMove(
  path: string,
  game: Game,
  isBestOnly: boolean,
): Promise<Result<Move | undefined, string>> {
  const book = await openBook(path);
  if (!book.ok) return book;
  const moves = book.value.movesAt(game);
  if (!moves.ok) return err(cannotRead(path, moves.error));
  const { pickByWeight } = await import("@ferz/polyglot");
  const move = isBestOnly ? moves.value.at(0)?.move : pickByWeight(moves.value, Math.random());
  return ok(move === undefined || invitesDraw(play(game, move)) ? undefined : move);
}

/**
 * Whether the game is drawn, or the opponent can draw it at once. A book knows neither the earlier positions nor
 * the fifty-move count, so whether a draw is good is for the search to say.
 */
function invitesDraw(game: Game): boolean {
  const isDrawn = (stage: Game): boolean => ![undefined, "checkmate"].includes(outcomeOf(stage)?.kind);
  return isDrawn(game) || legalMoves(game.position).some((reply) => isDrawn(play(game, reply)));
}
