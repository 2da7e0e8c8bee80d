// Legal move generation. Check and pin masks are applied up front, so no move is tried and taken back.
import {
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
  BACK_RANKS,
  type Bitboard,
  EMPTY,
  first,
  forward,
  MoveKind,
  moveOf,
  NO_SQUARE,
  only,
  Role,
  relativeRank,
  rotl,
  type Square,
  withoutFirst,
} from "@ferz/types/core";
import { checkMask, hasRoomToCastle, isSafeToCastle, pinMask, threatenedSquares } from "./king-safety";
import type { MoveSink } from "./move-sink";

/** Which moves to generate, as bit flags. */
export enum Moves {
  /** Captures and promotions. */
  Noisy = 1,
  Quiet = 2,
  All = 3,
}

/** Adds to the sink, and leaves what it already holds. */
export function generate<Sink extends MoveSink>(position: Position, wanted: Moves, sink: Sink): void {
  const king = position.kingOf(position.turn);
  const answersCheck = checkMask(position, king);
  let targets = EMPTY;
  if ((wanted & Moves.Noisy) !== 0) targets |= position.theirs();
  if ((wanted & Moves.Quiet) !== 0) targets |= ~position.occupied();

  const pawns = position.pieces(position.turn, Role.Pawn);
  pawnMoves<Sink>(position, wanted, pawns & ~position.pinned, answersCheck, sink);
  for (let rest = pawns & position.pinned; rest !== EMPTY; rest = withoutFirst(rest)) {
    pawnMoves<Sink>(position, wanted, only(first(rest)), answersCheck & lineThrough(king, first(rest)), sink);
  }
  if ((wanted & Moves.Noisy) !== 0 && position.enPassant !== NO_SQUARE) enPassantMoves<Sink>(position, sink);

  pieceMoves<Sink>(position, king, targets & answersCheck, sink);
  kingMoves<Sink>(position, wanted, king, targets, sink);
}

/** @inline */
function pawnMoves<Sink extends MoveSink>(
  position: Position,
  wanted: Moves,
  pawns: Bitboard,
  allowed: Bitboard,
  sink: Sink,
): void {
  const us = position.turn;
  const up = forward(us);
  const vacant = ~position.occupied();
  const steps = rotl(pawns, up) & vacant;

  if ((wanted & Moves.Noisy) !== 0) {
    const victims = position.theirs() & allowed;
    const west = westAttacks(us, pawns) & victims;
    const east = eastAttacks(us, pawns) & victims;
    sink.addPawnMoves(west & ~BACK_RANKS, up - 1);
    sink.addPawnMoves(east & ~BACK_RANKS, up + 1);
    if (((west | east | steps) & BACK_RANKS) !== EMPTY) {
      sink.addPromotions(west & BACK_RANKS, up - 1);
      sink.addPromotions(east & BACK_RANKS, up + 1);
      sink.addPromotions(steps & allowed & BACK_RANKS, up);
    }
  }
  if ((wanted & Moves.Quiet) !== 0) {
    const doubleSteps = rotl(steps & relativeRank(us, 2), up) & vacant;
    sink.addPawnMoves(steps & allowed & ~BACK_RANKS, up);
    sink.addPawnMoves(doubleSteps & allowed, 2 * up);
  }
}

function enPassantMoves<Sink extends MoveSink>(position: Position, sink: Sink): void {
  const target = position.enPassant;
  for (let rest = position.enPassantCapturers(target); rest !== EMPTY; rest = withoutFirst(rest)) {
    sink.add(moveOf(first(rest), target, MoveKind.EnPassant));
  }
}

/** A queen moves twice over, as a bishop and as a rook. A pinned knight never moves. */
function pieceMoves<Sink extends MoveSink>(
  position: Position,
  king: Square,
  allowed: Bitboard,
  sink: Sink,
): void {
  const ours = position.ours();
  const occupied = position.occupied();
  const knights = ours & position.byRole(Role.Knight) & ~position.pinned;
  for (let rest = knights; rest !== EMPTY; rest = withoutFirst(rest)) {
    sink.addFrom(first(rest), knightAttacks(first(rest)) & allowed);
  }
  for (let rest = ours & position.diagonalSliders(); rest !== EMPTY; rest = withoutFirst(rest)) {
    const from = first(rest);
    sink.addFrom(from, bishopAttacks(from, occupied) & allowed & pinMask(position, king, from));
  }
  for (let rest = ours & position.orthogonalSliders(); rest !== EMPTY; rest = withoutFirst(rest)) {
    const from = first(rest);
    sink.addFrom(from, rookAttacks(from, occupied) & allowed & pinMask(position, king, from));
  }
}

function kingMoves<Sink extends MoveSink>(
  position: Position,
  wanted: Moves,
  king: Square,
  targets: Bitboard,
  sink: Sink,
): void {
  const steps = kingAttacks(king) & targets;
  let partners = EMPTY;
  if ((wanted & Moves.Quiet) !== 0) {
    for (let rest = position.castlingRooks & position.ours(); rest !== EMPTY; rest = withoutFirst(rest)) {
      if (hasRoomToCastle(position, moveOf(king, first(rest), MoveKind.Castle)))
        partners |= only(first(rest));
    }
  }
  // The threat map is the costly part, and a boxed-in king does not need it.
  if ((steps | partners) === EMPTY) return;

  const threats = threatenedSquares(position);
  sink.addFrom(king, steps & ~threats);
  for (let rest = partners; rest !== EMPTY; rest = withoutFirst(rest)) {
    const castle = moveOf(king, first(rest), MoveKind.Castle);
    if (isSafeToCastle(position, castle, threats)) sink.add(castle);
  }
}
