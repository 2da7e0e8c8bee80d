import { attacksOf, kingAttacks, type Position, pawnAttacks } from "@ferz/board/core";
import {
  BACK_RANKS,
  type Bitboard,
  contains,
  destination,
  EMPTY,
  forward,
  kindOf,
  type Move,
  MoveKind,
  moveOf,
  only,
  origin,
  Role,
  relativeRank,
  rotl,
  type Square,
} from "@ferz/types/core";
import { checkMask, hasRoomToCastle, isSafeToCastle, pinMask, threatenedSquares } from "./king-safety";

/** Safe for any sixteen bits, so the search can vet a remembered move without generating the others. */
export function isLegal(position: Position, move: Move): boolean {
  const from = origin(move);
  const to = destination(move);
  const kind = kindOf(move);
  if (!contains(position.ours(), from)) return false;
  if (kind !== MoveKind.Promotion && move !== moveOf(from, to, kind)) return false;

  if (kind === MoveKind.Castle) return isLegalCastle(position, move);
  if (kind === MoveKind.EnPassant)
    return to === position.enPassant && contains(position.enPassantCapturers(to), from);

  const role = position.roleAt(from);
  const promotes = role === Role.Pawn && contains(BACK_RANKS, to);
  if (promotes !== (kind === MoveKind.Promotion) || contains(position.ours(), to)) return false;

  const occupied = position.occupied();
  if (role === Role.King) {
    return (
      contains(kingAttacks(from), to) &&
      (position.attackers(to, occupied ^ only(from)) & position.theirs()) === EMPTY
    );
  }
  const king = position.kingOf(position.turn);
  const reach = role === Role.Pawn ? pawnReach(position, from) : attacksOf(role, from, occupied);
  return contains(reach & checkMask(position, king) & pinMask(position, king, from), to);
}

function isLegalCastle(position: Position, castle: Move): boolean {
  return (
    position.roleAt(origin(castle)) === Role.King &&
    contains(position.castlingRooks & position.ours(), destination(castle)) &&
    hasRoomToCastle(position, castle) &&
    isSafeToCastle(position, castle, threatenedSquares(position))
  );
}

function pawnReach(position: Position, from: Square): Bitboard {
  const us = position.turn;
  const vacant = ~position.occupied();
  const step = rotl(only(from), forward(us)) & vacant;
  const doubleStep = rotl(step & relativeRank(us, 2), forward(us)) & vacant;
  return step | doubleStep | (pawnAttacks(us, from) & position.theirs());
}
