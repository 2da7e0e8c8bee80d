import { formatFen, needsChess960, parseFen } from "@ferz/board";
import { type Game, gameHistory, outcomeOf, positionAfter } from "@ferz/movegen";
import { formatUciMove, parseUciMove } from "@ferz/notation";
import { countOnes, err, ok, type Result } from "@ferz/types";
import * as v from "valibot";
import { struct, type TypeOf, text } from "../record/shape";

const LINE = struct({
  fen: text,
  /** UCI moves with spaces between. */
  moves: text,
});
export type Opening = TypeOf<typeof LINE>;

export const OPENING = v.pipe(LINE, v.check(isPlayable, "this is no legal opening"));

function isPlayable(opening: Opening): boolean {
  const start = parseFen(opening.fen, { chess960: true });
  if (!start.ok) return false;
  let position = start.value;
  for (const word of opening.moves.match(/\S+/g) ?? []) {
    const move = parseUciMove(position, word);
    if (move === undefined) return false;
    position = positionAfter(position, move);
  }
  return true;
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
