// Counts the replies to a move without making it. A quiet move is *simple* if it cannot change which squares are safe
// for the other king, or which of its pieces are pinned. Then only that side's pawns and sliders need a new count.
import {
  between,
  bishopAttacks,
  eastAttacks,
  kingAttacks,
  knightAttacks,
  type Position,
  pawnAttacks,
  rookAttacks,
  Undo,
  westAttacks,
} from "@ferz/board/core";
import {
  type Bitboard,
  destination,
  EMPTY,
  FULL,
  first,
  forward,
  kindOf,
  MoveKind,
  moveOf,
  only,
  opposite,
  origin,
  Role,
  relativeRank,
  rotl,
  type Square,
  u64Array,
  withoutFirst,
} from "@ferz/types/core";
import { countLegalMoves } from "./endings";
import { Moves, pawnMoves, sliderMoves } from "./generate";
import { castlingWalk, hasRoomToCastle } from "./king-safety";
import { MoveCounter, type MoveList } from "./move-sink";

const counter = new MoveCounter();
const pass = new Undo();
/** By role: the squares that a simple move neither leaves nor enters. */
const critical = u64Array(Role.None);

/** Removes the simple moves from the list, and returns the number of replies to them all. */
export function takeSimpleMoves(position: Position, list: MoveList): i32 {
  if (position.inCheck()) return 0;
  // From here on, "ours" is the side that replies.
  position.makeNull(pass);
  findCriticalSquares(position);
  const occupied = position.occupied();
  const free = position.ours() & ~position.pinned;
  const rays = sliderAttacks(position, free);
  const sliderCount = countSliderMoves(position, free, occupied);
  const unchanging = countLegalMoves(position) - countPawnMoves(position, free, occupied) - sliderCount;

  let replies = 0;
  let kept = 0;
  for (let i = 0; i < list.length; i++) {
    const move = list.at(i);
    const squares = only(origin(move)) | only(destination(move));
    const obstacles = critical[position.roleAt(origin(move))];
    if (kindOf(move) !== MoveKind.Normal || (squares & obstacles) !== EMPTY) {
      list.moves[kept++] = move;
      continue;
    }
    replies += unchanging + countPawnMoves(position, free, occupied ^ squares);
    replies +=
      (squares & rays) === EMPTY ? sliderCount : countSliderMoves(position, free, occupied ^ squares);
  }
  list.length = kept;
  position.unmakeNull(pass);
  return replies;
}

/** @inline */
function countPawnMoves(position: Position, movers: Bitboard, occupied: Bitboard): i32 {
  counter.count = 0;
  pawnMoves<MoveCounter>(position, Moves.All, movers, occupied, FULL, counter);
  return counter.count;
}

/** @inline */
function countSliderMoves(position: Position, movers: Bitboard, occupied: Bitboard): i32 {
  counter.count = 0;
  sliderMoves<MoveCounter>(position, movers, occupied, ~position.ours(), counter);
  return counter.count;
}

function sliderAttacks(position: Position, sliders: Bitboard): Bitboard {
  let attacks = EMPTY;
  for (let rest = sliders & position.diagonalSliders(); rest !== EMPTY; rest = withoutFirst(rest))
    attacks |= bishopAttacks(first(rest), position.occupied());
  for (let rest = sliders & position.orthogonalSliders(); rest !== EMPTY; rest = withoutFirst(rest))
    attacks |= rookAttacks(first(rest), position.occupied());
  return attacks;
}

/** A piece matters where it could attack the king's zone, and where it stands between that zone and a slider. */
function findCriticalSquares(position: Position): void {
  const us = position.turn;
  const ours = position.ours();
  const king = position.kingOf(us);
  // Our own squares are included so that no capture is simple.
  let forAll = (position.castlingRooks & ours) === EMPTY ? ours : ours | relativeRank(us, 0);
  let forPawns = enPassantLandings(position);
  let forKnights = EMPTY;
  let forBishops = EMPTY;
  let forRooks = EMPTY;
  let forKing = EMPTY;
  for (let zone = kingZone(position, king); zone !== EMPTY; zone = withoutFirst(zone)) {
    const square = first(zone);
    // Their pieces may move, so they block nothing. Nor do ours on a line to the king, where they may be pinned.
    const blockers = square === king ? EMPTY : ours ^ only(king);
    const diagonals = bishopAttacks(square, blockers);
    const orthogonals = rookAttacks(square, blockers);
    const sliders = (diagonals & position.diagonalSliders()) | (orthogonals & position.orthogonalSliders());
    for (let rest = sliders & ~ours; rest !== EMPTY; rest = withoutFirst(rest))
      forAll |= between(square, first(rest));
    forPawns |= pawnAttacks(us, square);
    forKnights |= knightAttacks(square);
    forBishops |= diagonals;
    forRooks |= orthogonals;
    forKing |= kingAttacks(square);
  }
  critical[Role.Pawn] = forAll | forPawns;
  critical[Role.Knight] = forAll | forKnights;
  critical[Role.Bishop] = forAll | forBishops;
  critical[Role.Rook] = forAll | forRooks;
  critical[Role.Queen] = forAll | forBishops | forRooks;
  critical[Role.King] = forAll | forKing;
}

/** The king's square, and those that it could step to or cross in castling. */
function kingZone(position: Position, king: Square): Bitboard {
  let zone = only(king) | (kingAttacks(king) & ~position.ours());
  for (let rest = position.castlingRooks & position.ours(); rest !== EMPTY; rest = withoutFirst(rest)) {
    const castle = moveOf(king, first(rest), MoveKind.Castle);
    if (hasRoomToCastle(position, castle)) zone |= castlingWalk(castle);
  }
  return zone;
}

/** Where a double step would land beside one of our pawns. */
function enPassantLandings(position: Position): Bitboard {
  const us = position.turn;
  const pawns = position.pieces(us, Role.Pawn) & relativeRank(us, 4);
  return rotl(westAttacks(us, pawns) | eastAttacks(us, pawns), forward(opposite(us)));
}
