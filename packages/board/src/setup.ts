import {
  ALL_SQUARES,
  Color,
  err,
  NO_PIECE,
  NO_SQUARE,
  ok,
  type Piece,
  parsePiece,
  parseSquare,
  type Result,
  type Square,
} from "@ferz/types";
import type { SyntaxFault } from "./fen-error";

/** What a FEN says, not yet checked against the rules. */
export interface Setup {
  /** By square. */
  readonly pieces: readonly Piece[];
  readonly turn: Color;
  /** The letters of FEN, X-FEN or Shredder-FEN, in any mix. */
  readonly castling: string;
  readonly enPassant: Square;
  readonly halfmoves: number;
  readonly fullmoves: number;
}

const COUNTER = /^\d{1,6}$/;

/** Only the board is required: the other fields default to `w - - 0 1`. */
export function parseSetup(text: string): Result<Setup, SyntaxFault> {
  const [board, turn = "w", castling = "-", enPassant = "-", halfmoves = "0", fullmoves = "1", extra] = text
    .trim()
    .replace(/[\p{Pd}−]/gu, "-")
    .split(/\s+/, 7);
  if (board === "") return err({ kind: "empty" });
  const pieces = parseBoard(board);
  if (!pieces.ok) return pieces;

  if (!/^[wb]$/i.test(turn)) return err({ kind: "turn", field: turn });
  if (!/^[-kqa-h]{1,8}$/i.test(castling)) return err({ kind: "castling", field: castling });
  const target = enPassant === "-" ? NO_SQUARE : parseSquare(enPassant.toLowerCase());
  if (target === undefined) return err({ kind: "en-passant", field: enPassant });
  if (!COUNTER.test(halfmoves)) return err({ kind: "halfmoves", field: halfmoves });
  if (!COUNTER.test(fullmoves)) return err({ kind: "fullmoves", field: fullmoves });
  if (extra !== undefined) return err({ kind: "extra-field", field: extra });

  return ok({
    pieces: pieces.value,
    turn: turn.toLowerCase() === "w" ? Color.White : Color.Black,
    castling: castling.replaceAll("-", ""),
    enPassant: target,
    halfmoves: Number(halfmoves),
    fullmoves: Math.max(1, Number(fullmoves)),
  });
}

function parseBoard(field: string): Result<Piece[], SyntaxFault> {
  const rows = field.split("/");
  if (rows.length !== 8) return err({ kind: "rank-count", ranks: rows.length });

  const pieces = ALL_SQUARES.map(() => NO_PIECE);
  for (const [index, row] of rows.entries()) {
    const rank = 8 - index;
    let squares = 0;
    for (const letter of row) {
      if (letter >= "1" && letter <= "9") {
        squares += Number(letter);
        continue;
      }
      const piece = parsePiece(letter);
      if (piece === undefined) return err({ kind: "piece", rank, letter });
      if (squares < 8) pieces[(rank - 1) * 8 + squares] = piece;
      squares++;
    }
    if (squares !== 8) return err({ kind: "rank-length", rank, squares });
  }
  return ok(pieces);
}
