// The masks that turn a piece's attacks into its legal moves.
import {
  between,
  bishopAttacks,
  eastAttacks,
  kingAttacks,
  knightAttacks,
  lineThrough,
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

/** Every square the enemy attacks. Sliders see through our king, which cannot hide behind itself. */
export function threatenedSquares(position: Position): Bitboard {
  const them = opposite(position.turn);
  const theirs = position.theirs();
  const occupied = position.occupied() ^ position.pieces(position.turn, Role.King);
  const pawns = theirs & position.byRole(Role.Pawn);

  let threats = westAttacks(them, pawns) | eastAttacks(them, pawns) | kingAttacks(position.kingOf(them));
  for (let rest = theirs & position.byRole(Role.Knight); rest !== EMPTY; rest = withoutFirst(rest)) {
    threats |= knightAttacks(first(rest));
  }
  for (let rest = theirs & position.diagonalSliders(); rest !== EMPTY; rest = withoutFirst(rest)) {
    threats |= bishopAttacks(first(rest), occupied);
  }
  for (let rest = theirs & position.orthogonalSliders(); rest !== EMPTY; rest = withoutFirst(rest)) {
    threats |= rookAttacks(first(rest), occupied);
  }
  return threats;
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

/** The squares that king and rook cross or land on must hold no other piece. */
export function hasRoomToCastle(position: Position, castle: Move): boolean {
  const king = origin(castle);
  const rook = destination(castle);
  const crossed = path(king, castledKing(castle)) | path(rook, castledRook(castle));
  return (crossed & (position.occupied() ^ only(king) ^ only(rook))) === EMPTY;
}

/** In Chess960 the rook itself may be all that shields the king. */
export function isSafeToCastle(position: Position, castle: Move, threats: Bitboard): boolean {
  const king = origin(castle);
  const crossed = only(king) | path(king, castledKing(castle));
  return (crossed & threats) === EMPTY && !contains(position.pinned, destination(castle));
}

function path(from: Square, to: Square): Bitboard {
  return between(from, to) | only(to);
}
