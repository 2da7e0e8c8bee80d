import { type Color, colorName, type Square, squareName } from "@ferz/types";

/** The text is not FEN. */
export type SyntaxFault =
  | { kind: "empty" }
  | { kind: "rank-count"; ranks: number }
  | { kind: "rank-length"; rank: number; squares: number }
  | { kind: "piece"; rank: number; letter: string }
  | { kind: "turn" | "castling" | "en-passant" | "halfmoves" | "fullmoves" | "extra-field"; field: string };

/** The text is FEN, but no game could be played from it. */
export type SetupFault =
  | { kind: "king-count"; color: Color; kings: number }
  | { kind: "pawn-on-back-rank"; square: Square }
  | { kind: "opponent-in-check"; color: Color };

export type FenError = SyntaxFault | SetupFault;

const quote = (field: string): string =>
  JSON.stringify(field.length > 24 ? `${field.slice(0, 24)}...` : field);

export function describeFenError(error: FenError): string {
  switch (error.kind) {
    case "empty":
      return "the FEN is empty";
    case "rank-count":
      return `the board has ${error.ranks} ${error.ranks === 1 ? "rank" : "ranks"}, expected 8`;
    case "rank-length":
      return `rank ${error.rank} has ${error.squares} squares, expected 8`;
    case "piece":
      return `rank ${error.rank} holds ${quote(error.letter)}, which is not a piece`;
    case "turn":
      return `the side to move is ${quote(error.field)}, expected w or b`;
    case "castling":
      return `the castling rights are ${quote(error.field)}, expected KQkq, file letters or -`;
    case "en-passant":
      return `the en-passant square is ${quote(error.field)}, expected a square or -`;
    case "halfmoves":
      return `the half-move clock is ${quote(error.field)}, expected a number from 0 to 999999`;
    case "fullmoves":
      return `the move number is ${quote(error.field)}, expected a number from 0 to 999999`;
    case "extra-field":
      return `${quote(error.field)} follows the six fields of the FEN`;
    case "king-count":
      return `${colorName(error.color)} has ${error.kings} kings, expected 1`;
    case "pawn-on-back-rank":
      return `a pawn stands on ${squareName(error.square)}, on a back rank`;
    case "opponent-in-check":
      return `${colorName(error.color)} is in check, but it is not ${colorName(error.color)}'s move`;
  }
}
