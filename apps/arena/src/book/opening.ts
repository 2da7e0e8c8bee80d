import { formatFen, needsChess960, parseFen } from "@ferz/board";
import { type Game, gameHistory, outcomeOf } from "@ferz/movegen";
import { formatUciMove } from "@ferz/notation";
import { countOnes, err, ok, type Result } from "@ferz/types";

export interface Opening {
  readonly fen: string;
  /** UCI moves with spaces between, known to be legal. */
  readonly moves: string;
}

export const NEEDS_CHESS960 = "this is a Chess960 opening; pass --chess960";

/** Standard rules would drop the castling rights of a shuffled back rank written as `KQkq`, and say nothing. */
export function isShuffledStart(fen: string): boolean {
  const position = parseFen(fen, { chess960: true });
  return position.ok && needsChess960(position.value) && countOnes(position.value.castlingRooks) === 4;
}

export function openingOf(game: Game, chess960: boolean): Result<Opening, string> {
  const [start, ...later] = gameHistory(game);
  if (!chess960 && needsChess960(start.position)) return err(NEEDS_CHESS960);
  const outcome = outcomeOf(game);
  if (outcome)
    return err(
      `the game is already over, by ${outcome.kind.replaceAll("-", " ")}${later.length > 0 ? "; --plies cuts openings short" : ""}`,
    );
  return ok({
    fen: formatFen(start.position, chess960 ? "shredder" : "x-fen"),
    moves: later.map(({ lastMove }) => formatUciMove(lastMove, chess960)).join(" "),
  });
}
