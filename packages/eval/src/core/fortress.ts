// The wrong bishop is the one textbook draw that the network learns badly, since it depends on the colour of a square.
import type { Position } from "@ferz/board/core";
import {
  type Color,
  contains,
  DARK_SQUARES,
  distance,
  FILE_A,
  FILE_H,
  fileOf,
  hasSeveral,
  opposite,
  Role,
  seenBy,
  squareAt,
} from "@ferz/types/core";

/** A bare king at the corner holds against that file's pawns, and against bishops that cannot guard the corner. */
export function isWrongBishopDraw(position: Position): boolean {
  if (!hasSeveral(position.theirs())) return holdsCorner(position, position.turn);
  return !hasSeveral(position.ours()) && holdsCorner(position, opposite(position.turn));
}

function holdsCorner(position: Position, attacker: Color): boolean {
  const king = position.kingOf(opposite(attacker));
  const isQueenside = fileOf(king) < 4;
  const corner = seenBy(attacker, squareAt(isQueenside ? 0 : 7, 7));
  if (distance(king, corner) > 1) return false;

  const rookPawns = position.byRole(Role.Pawn) & (isQueenside ? FILE_A : FILE_H);
  const wrongBishops =
    position.byRole(Role.Bishop) & (contains(DARK_SQUARES, corner) ? ~DARK_SQUARES : DARK_SQUARES);
  return position.occupied() === (position.byRole(Role.King) | rookPawns | wrongBishops);
}
