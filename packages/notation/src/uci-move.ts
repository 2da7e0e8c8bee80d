import type { Position } from "@ferz/board";
import { isLegal } from "@ferz/movegen";
import {
  castledKing,
  destination,
  distance,
  kindOf,
  type Move,
  MoveKind,
  moveOf,
  NO_MOVE,
  origin,
  parseRole,
  parseSquare,
  promotedRole,
  promotionOf,
  roleLetter,
  squareName,
  squaresOf,
} from "@ferz/types";

/** Castling is `e1g1` in standard chess. In Chess960 the king takes its rook, as in `e1h1`. */
export function formatUciMove(move: Move, chess960 = false): string {
  if (move === NO_MOVE) return "0000";
  const to = !chess960 && isStandardCastle(move) ? castledKing(move) : destination(move);
  const promotion = kindOf(move) === MoveKind.Promotion ? roleLetter(promotedRole(move)) : "";
  return squareName(origin(move)) + squareName(to) + promotion;
}

/** The legal move that the text names, if any. Castling may be spelled either way. */
export function parseUciMove(position: Position, text: string): Move | undefined {
  const lower = text.toLowerCase();
  const from = parseSquare(lower.slice(0, 2));
  const to = parseSquare(lower.slice(2, 4));
  if (from === undefined || to === undefined) return undefined;

  const legal = (move: Move): boolean => isLegal(position, move);
  if (lower.length > 4) {
    const role = /^[nbrq]$/.test(lower.slice(4)) ? parseRole(lower[4]) : undefined;
    return role === undefined ? undefined : [promotionOf(from, to, role)].find(legal);
  }
  return (
    [MoveKind.Normal, MoveKind.EnPassant, MoveKind.Castle]
      .map((kind) => moveOf(from, to, kind))
      .find(legal) ??
    squaresOf(position.castlingRooks)
      .map((rook) => moveOf(from, rook, MoveKind.Castle))
      .find((castle) => isStandardCastle(castle) && castledKing(castle) === to && legal(castle))
  );
}

/** A king that moves two files cannot be mistaken for one that steps. */
function isStandardCastle(move: Move): boolean {
  return kindOf(move) === MoveKind.Castle && distance(origin(move), castledKing(move)) === 2;
}
