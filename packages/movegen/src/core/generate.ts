// Legal move generation. Check and pin masks are applied up front, so no move is tried and taken back.
import {
  attacksOf,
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
  FULL,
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
import type { Checks } from "./checks";
import { castlingWalk, checkMask, hasRoomToCastle, isSafeToCastle, threatsWithin } from "./king-safety";
import type { MoveList, MoveSink } from "./move-sink";

/** Which moves to generate, as bit flags. */
export enum Moves {
  /** Captures and promotions. */
  Noisy = 1,
  Quiet = 2,
  All = 3,
}

/** Adds to the sink, and leaves what it already holds. */
export function generate<Sink extends MoveSink>(position: Position, wanted: Moves, sink: Sink): void {
  const ours = position.ours();
  const occupied = position.occupied();
  const king = first(ours & position.byRole(Role.King));
  const answersCheck = checkMask(position, king);
  let targets = EMPTY;
  if ((wanted & Moves.Noisy) !== 0) targets |= occupied ^ ours;
  if ((wanted & Moves.Quiet) !== 0) targets |= ~occupied;

  const free = ours & ~position.pinned;
  pawnMoves<Sink>(position, wanted, free, occupied, answersCheck, sink);
  pieceMoves<Sink>(position, free, occupied, targets & answersCheck, sink);
  kingMoves<Sink>(position, wanted, king, targets, sink);
  if (free !== ours && answersCheck === FULL) pinnedMoves<Sink>(position, wanted, king, targets, sink);
  if (position.enPassant !== NO_SQUARE && (wanted & Moves.Noisy) !== 0) enPassantMoves<Sink>(position, sink);
}

/** A few legal quiet moves, among them every check by an unpinned piece other than the king. None in check. */
export function generateLikelyChecks(position: Position, checks: Checks, list: MoveList): void {
  if (position.inCheck()) return;
  const occupied = position.occupied();
  const free = position.ours() & ~position.pinned;
  const screens = free & checks.screens;
  if (screens !== EMPTY) {
    pawnMoves<MoveList>(position, Moves.Quiet, screens, occupied, FULL, list);
    pieceMoves<MoveList>(position, screens, occupied, ~occupied, list);
  }
  pawnMoves<MoveList>(position, Moves.Quiet, free ^ screens, occupied, checks.squaresFor(Role.Pawn), list);
  for (let role = Role.Knight; role <= Role.Queen; role++) {
    const targets = checks.squaresFor(role) & ~occupied;
    for (let rest = (free ^ screens) & position.byRole(role); rest !== EMPTY; rest = withoutFirst(rest)) {
      list.addFrom(first(rest), attacksOf(role, first(rest), occupied) & targets);
    }
  }
}

/** A pinned piece keeps to the line of its pin, and so never answers a check. */
function pinnedMoves<Sink extends MoveSink>(
  position: Position,
  wanted: Moves,
  king: Square,
  targets: Bitboard,
  sink: Sink,
): void {
  const occupied = position.occupied();
  for (let rest = position.pinned; rest !== EMPTY; rest = withoutFirst(rest)) {
    const piece = only(first(rest));
    const line = lineThrough(king, first(rest));
    if (position.roleAt(first(rest)) === Role.Pawn)
      pawnMoves<Sink>(position, wanted, piece, occupied, line, sink);
    else pieceMoves<Sink>(position, piece, occupied, targets & line, sink);
  }
}

/** @inline */
export function pawnMoves<Sink extends MoveSink>(
  position: Position,
  wanted: Moves,
  movers: Bitboard,
  occupied: Bitboard,
  allowed: Bitboard,
  sink: Sink,
): void {
  const pawns = movers & position.byRole(Role.Pawn);
  const us = position.turn;
  const up = forward(us);
  const vacant = ~occupied;
  const steps = rotl(pawns, up) & vacant;

  if ((wanted & Moves.Noisy) !== 0) {
    const victims = (occupied ^ position.ours()) & allowed;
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

/** @inline */
function pieceMoves<Sink extends MoveSink>(
  position: Position,
  movers: Bitboard,
  occupied: Bitboard,
  allowed: Bitboard,
  sink: Sink,
): void {
  for (let rest = movers & position.byRole(Role.Knight); rest !== EMPTY; rest = withoutFirst(rest)) {
    sink.addFrom(first(rest), knightAttacks(first(rest)) & allowed);
  }
  sliderMoves<Sink>(position, movers, occupied, allowed, sink);
}

/**
 * A queen moves twice over, as a bishop and as a rook.
 * @inline
 */
export function sliderMoves<Sink extends MoveSink>(
  position: Position,
  movers: Bitboard,
  occupied: Bitboard,
  allowed: Bitboard,
  sink: Sink,
): void {
  for (let rest = movers & position.diagonalSliders(); rest !== EMPTY; rest = withoutFirst(rest)) {
    sink.addFrom(first(rest), bishopAttacks(first(rest), occupied) & allowed);
  }
  for (let rest = movers & position.orthogonalSliders(); rest !== EMPTY; rest = withoutFirst(rest)) {
    sink.addFrom(first(rest), rookAttacks(first(rest), occupied) & allowed);
  }
}

/** @inline */
function kingMoves<Sink extends MoveSink>(
  position: Position,
  wanted: Moves,
  king: Square,
  targets: Bitboard,
  sink: Sink,
): void {
  const steps = kingAttacks(king) & targets;
  let visited = steps;
  let partners = EMPTY;
  if ((wanted & Moves.Quiet) !== 0) {
    for (let rest = position.castlingRooks & position.ours(); rest !== EMPTY; rest = withoutFirst(rest)) {
      const castle = moveOf(king, first(rest), MoveKind.Castle);
      if (!hasRoomToCastle(position, castle)) continue;
      partners |= only(first(rest));
      visited |= castlingWalk(castle);
    }
  }
  // The threat map is the costly part, and a boxed-in king does not need it.
  if (visited === EMPTY) return;

  const threats = threatsWithin(position, visited);
  sink.addFrom(king, steps & ~threats);
  for (let rest = partners; rest !== EMPTY; rest = withoutFirst(rest)) {
    const castle = moveOf(king, first(rest), MoveKind.Castle);
    if (isSafeToCastle(position, castle, threats)) sink.add(castle);
  }
}
