import {
  Color,
  NO_PIECE,
  NO_SQUARE,
  pieceLetter,
  type Result,
  squareAt,
  squareName,
  unwrap,
} from "@ferz/types";
import { type FenDialect, formatCastling, needsChess960 } from "./castling";
import type { Board, Position } from "./core";
import type { FenError } from "./fen-error";
import { parseSetup } from "./setup";
import { type Rules, validate } from "./validate";

export const START_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export const startPosition = (): Position => unwrap(parseFen(START_FEN));

/** Reads FEN, X-FEN and Shredder-FEN. */
export function parseFen(text: string, rules?: Rules): Result<Position, FenError> {
  const setup = parseSetup(text);
  return setup.ok ? validate(setup.value, rules) : setup;
}

/** The default dialect reads back as the same position under either rules. */
export function formatFen(
  position: Position,
  dialect: FenDialect = needsChess960(position) ? "shredder" : "x-fen",
): string {
  return [
    rowsOf(position)
      .map((row) => row.replace(/\.+/g, (gap) => String(gap.length)))
      .join("/"),
    position.turn === Color.White ? "w" : "b",
    formatCastling(position, dialect),
    position.enPassant === NO_SQUARE ? "-" : squareName(position.enPassant),
    position.halfmoves,
    position.fullmoves,
  ].join(" ");
}

/** A diagram for a terminal, with White at the bottom. */
export function drawBoard(board: Board): string {
  const ranks = rowsOf(board).map((row, index) => `${8 - index}  ${[...row].join(" ")}`);
  return [...ranks, "", "   a b c d e f g h"].join("\n");
}

/** From the eighth rank down, with a dot for an empty square. */
function rowsOf(board: Board): string[] {
  const rows: string[] = [];
  for (let rank = 7; rank >= 0; rank--) {
    let row = "";
    for (let file = 0; file < 8; file++) {
      const piece = board.pieceAt(squareAt(file, rank));
      row += piece === NO_PIECE ? "." : pieceLetter(piece);
    }
    rows.push(row);
  }
  return rows;
}
