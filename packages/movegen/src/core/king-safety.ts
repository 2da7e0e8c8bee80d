// The masks that turn a piece's attacks into its legal moves.
import {
  between,
  bishopAttacks,
  diagonalsOf,
  eastAttacks,
  kingAttacks,
  knightAttacks,
  lineThrough,
  orthogonalsOf,
  type Position,
  rookAttacks,
  westAttacks,
} from "@ferz/board/core";
import {
  type Bitboard,
  castledKing,
  castledRook,
  contains,
  destination,
  EMPTY,
  FULL,
  first,
  hasSeveral,
  type Move,
  only,
  opposite,
  origin,
  Role,
  type Square,
  withoutFirst,
} from "@ferz/types/core";

/** Every square the enemy attacks. */
export function threatenedSquares(position: Position): Bitboard {
  return threatsWithin(position, FULL);
}

/**
 * Sliders see through our king, which cannot hide behind itself.
 * @inline
 */
export function threatsWithin(position: Position, zone: Bitboard): Bitboard {
  const them = opposite(position.turn);
  const theirs = position.theirs();
  const occupied = position.occupied() ^ position.pieces(position.turn, Role.King);
  const pawns = theirs & position.byRole(Role.Pawn);

  let threats = westAttacks(them, pawns) | eastAttacks(them, pawns) | kingAttacks(position.kingOf(them));
  for (let rest = theirs & position.byRole(Role.Knight); rest !== EMPTY; rest = withoutFirst(rest)) {
    threats |= knightAttacks(first(rest));
  }
  for (let rest = theirs & position.diagonalSliders(); rest !== EMPTY; rest = withoutFirst(rest)) {
    if ((diagonalsOf(first(rest)) & zone) !== EMPTY) threats |= bishopAttacks(first(rest), occupied);
  }
  for (let rest = theirs & position.orthogonalSliders(); rest !== EMPTY; rest = withoutFirst(rest)) {
    if ((orthogonalsOf(first(rest)) & zone) !== EMPTY) threats |= rookAttacks(first(rest), occupied);
  }
  return threats & zone;
}

/** Where a piece other than the king must land to answer any check. Nothing answers a double check. */
export function checkMask(position: Position, king: Square): Bitboard {
  const checkers = position.checkers;
  if (checkers === EMPTY) return FULL;
  return hasSeveral(checkers) ? EMPTY : checkers | between(king, first(checkers));
}

/** A pinned piece keeps to the line of its pin. */
export function pinMask(position: Position, king: Square, from: Square): Bitboard {
  return contains(position.pinned, from) ? lineThrough(king, from) : FULL;
}

/**
 * The squares that king and rook cross or land on must hold no other piece. Most often one stands between them.
 * @inline
 */
export function hasRoomToCastle(position: Position, castle: Move): boolean {
  const king = origin(castle);
  const rook = destination(castle);
  if ((between(king, rook) & position.occupied()) !== EMPTY) return false;
  const crossed = path(king, castledKing(castle)) | path(rook, castledRook(castle));
  return (crossed & (position.occupied() ^ only(king) ^ only(rook))) === EMPTY;
}

/** The squares where the king may not be attacked. */
export function castlingWalk(castle: Move): Bitboard {
  return only(origin(castle)) | path(origin(castle), castledKing(castle));
}

/** In Chess960 the rook itself may be all that shields the king. */
export function isSafeToCastle(position: Position, castle: Move, threats: Bitboard): boolean {
  return (castlingWalk(castle) & threats) === EMPTY && !contains(position.pinned, destination(castle));
}

function path(from: Square, to: Square): Bitboard {
  return between(from, to) | only(to);
}
