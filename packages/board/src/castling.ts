// Castling rights as text. `K` and `Q` name the outermost rook of a wing, a file letter the rook on that file.
import {
  type Bitboard,
  COLORS,
  Color,
  colorOfLetter,
  contains,
  EMPTY,
  FILE_NAMES,
  fileOf,
  only,
  Role,
  relativeRank,
  type Square,
  squaresOf,
} from "@ferz/types";
import type { Board, Position } from "./core";

/** X-FEN is plain FEN wherever plain FEN is unambiguous. Shredder-FEN always names files. */
export type FenDialect = "x-fen" | "shredder";

type Wing = "k" | "q";
const WINGS: readonly Wing[] = ["k", "q"];

/** Outermost first. A king off its back rank has none. */
function rooksOnWing(board: Board, color: Color, wing: Wing): Square[] {
  const king = board.kingOf(color);
  const backRank = relativeRank(color, 0);
  if (!contains(backRank, king)) return [];
  const rooks = squaresOf(board.pieces(color, Role.Rook) & backRank);
  return wing === "q" ? rooks.filter((rook) => rook < king) : rooks.filter((rook) => rook > king).reverse();
}

/** Drops the rights that no rook could use. */
export function castlingRooksOf(board: Board, letters: string): Bitboard {
  let rights = EMPTY;
  for (const color of COLORS) {
    const named = [...letters]
      .filter((letter) => colorOfLetter(letter) === color)
      .map((letter) => letter.toLowerCase());
    for (const wing of WINGS) {
      const rooks = rooksOnWing(board, color, wing);
      const byFile = rooks.find((rook) => named.includes(FILE_NAMES[fileOf(rook)]));
      const rook = byFile ?? (named.includes(wing) ? rooks.at(0) : undefined);
      if (rook !== undefined) rights |= only(rook);
    }
  }
  return rights;
}

export function formatCastling(position: Position, dialect: FenDialect): string {
  let field = "";
  for (const color of COLORS) {
    for (const wing of WINGS) {
      const rooks = rooksOnWing(position, color, wing);
      const rook = rooks.find((candidate) => contains(position.castlingRooks, candidate));
      if (rook === undefined) continue;
      const letter = dialect === "x-fen" && rook === rooks[0] ? wing : FILE_NAMES[fileOf(rook)];
      field += color === Color.White ? letter.toUpperCase() : letter;
    }
  }
  return field || "-";
}

/** The rights that standard chess allows: a rook in its corner, with the king on the e-file. */
export function standardCastlingRooks(position: Position): Bitboard {
  let rights = EMPTY;
  for (const color of COLORS) {
    if (fileOf(position.kingOf(color)) !== 4) continue;
    for (const rook of squaresOf(position.castlingRooks & relativeRank(color, 0))) {
      if (fileOf(rook) === 0 || fileOf(rook) === 7) rights |= only(rook);
    }
  }
  return rights;
}

/** Whether someone may castle in a way that only Chess960 knows. */
export const needsChess960 = (position: Position): boolean =>
  standardCastlingRooks(position) !== position.castlingRooks;
