// Random endings. Fortresses have blocked pawns and a king close to a pawn, so those come more often than by chance.
import type { Position } from "@ferz/board/core";
import { matingScore } from "@ferz/eval/core";
import { isInsufficientMaterial } from "@ferz/movegen/core";
import {
  advanced,
  BACK_RANKS,
  type Bitboard,
  Color,
  colorOf,
  countOnes,
  EMPTY,
  FULL,
  first,
  NO_SQUARE,
  opposite,
  type Piece,
  type Random,
  Role,
  roleOf,
  surroundings,
  withoutFirst,
} from "@ferz/types/core";
import { isQuiet } from "./quiet";

/** A man favours its squares only by the men that are already there, so pawns should come first. */
export function placeMan(position: Position, piece: Piece, random: Random): void {
  const isPawn = roleOf(piece) === Role.Pawn;
  const free = (isPawn ? FULL ^ BACK_RANKS : FULL) & ~position.occupied();
  const favoured = free & favouredSquares(position, piece);
  let squares = favoured !== EMPTY && random.below(2) === 0 ? favoured : free;
  for (let skipped = random.below(countOnes(squares)); skipped > 0; skipped--)
    squares = withoutFirst(squares);
  position.put(piece, first(squares));
}

function favouredSquares(position: Position, piece: Piece): Bitboard {
  const them = opposite(colorOf(piece));
  if (roleOf(piece) === Role.Pawn) return advanced(them, position.pieces(them, Role.Pawn));
  return roleOf(piece) === Role.King ? surroundings(position.byRole(Role.Pawn)) : EMPTY;
}

/** Chooses the side to move. False unless the position is then legal and quiet. */
export function finishPlacement(position: Position, random: Random): boolean {
  position.turn = random.below(2) === 0 ? Color.White : Color.Black;
  position.enPassant = NO_SQUARE;
  position.refresh();
  const theirKing = position.kingOf(opposite(position.turn));
  return (
    (position.attackers(theirKing, position.occupied()) & position.ours()) === EMPTY && isQuiet(position)
  );
}

/** Rules decide the others. */
export function isForNetwork(position: Position): boolean {
  return matingScore(position) === 0 && !isInsufficientMaterial(position);
}
