// What a move looks like on the board, before any calculation. Squares are as the player sees them.
import { attacksOf, between, kingAttacks, type Position, pawnAttacks, Undo } from "@ferz/board/core";
import { countLegalMoves, exchangeAtLeast } from "@ferz/movegen/core";
import {
  type Bitboard,
  beside,
  type Color,
  castledKing,
  colorOf,
  contains,
  countOnes,
  destination,
  distance,
  EMPTY,
  fileFill,
  fileOf,
  frontSpan,
  isKingside,
  kindOf,
  type Move,
  MoveKind,
  NO_MOVE,
  NO_PIECE,
  only,
  opposite,
  origin,
  PIECE_COUNT,
  promotedRole,
  Role,
  rankOf,
  type Square,
  seenBy,
  squareAt,
} from "@ferz/types/core";
import { bit, note, notePair, ROLES, ROLES_OR_NONE } from "./cue";
import { cheapestOf, dearestOf, past, Scene } from "./situation";

export const before = new Scene();
const after = new Scene();
const undo = new Undo();

/** `before` must have surveyed the position. */
export function noteAppearance(position: Position, move: Move): void {
  const us = position.turn;
  const from = origin(move);
  const to = arrivalOf(move);
  const role = position.roleAt(from);
  const isCapture = position.victimOf(move) !== Role.None;
  const oldReach = reachOf(position, us, from);
  noteRoute(position, move, role, from, to);
  noteExchange(position, move, role);
  noteSafety(position, us, role, from);
  noteSequence(role, from, to, isCapture);

  position.make(move, undo);
  after.survey(position, us);
  noteSafety(position, us, role, to);
  noteAttack(position, us, role, to, oldReach);
  noteDefence(position, us, role, from, to);
  notePost(position, us, role, to);
  position.unmake(undo);
}

function arrivalOf(move: Move): Square {
  return kindOf(move) === MoveKind.Castle ? castledKing(move) : destination(move);
}

function reachOf(position: Position, us: Color, square: Square): Bitboard {
  const role = position.roleAt(square);
  if (role === Role.Pawn) return pawnAttacks(us, square);
  return role === Role.King ? kingAttacks(square) : attacksOf(role, square, position.occupied());
}

function noteRoute(position: Position, move: Move, role: Role, from: Square, to: Square): void {
  const us = position.turn;
  const theirKing = position.kingOf(opposite(us));
  const advance = rankOf(seenBy(us, to)) - rankOf(seenBy(us, from));
  notePair(role, ROLES, seenBy(us, from), 64);
  notePair(role, ROLES, seenBy(us, to), 64);
  notePair(role, ROLES, 7 * (bit(advance >= 0) + bit(advance > 0)) + distance(from, to) - 1, 21);
  note(specialKind(move), 6);
  notePair(role, ROLES, distance(to, theirKing) - 1, 7);
  notePair(role, ROLES, 2 + distance(from, theirKing) - distance(to, theirKing), 5);
  note(distance(to, position.kingOf(us)), 8);
}

function specialKind(move: Move): i32 {
  if (kindOf(move) === MoveKind.Castle) return 1 + bit(isKingside(move));
  if (kindOf(move) === MoveKind.Promotion) return 3 + bit(promotedRole(move) === Role.Queen);
  return kindOf(move) === MoveKind.EnPassant ? 5 : 0;
}

function noteExchange(position: Position, move: Move, role: Role): void {
  // In pawns, from the loss of a rook to the win of one.
  let band = 0;
  for (let gain = -450; gain <= 450 && exchangeAtLeast(position, move, gain); gain += 100) band++;
  notePair(role, ROLES, position.victimOf(move), ROLES_OR_NONE);
  notePair(bit(position.isQuiet(move)), 2, band, 11);
}

function noteSafety(position: Position, us: Color, role: Role, square: Square): void {
  const all = position.attackers(square, position.occupied());
  const attackers = all & ~position.byColor(us);
  const defenders = all & position.byColor(us);
  notePair(role, ROLES, 2 * cheapestOf(position, attackers) + bit(defenders !== EMPTY), 2 * ROLES_OR_NONE);
  notePair(countOnes(attackers), 4, countOnes(defenders), 4);
}

/** People answer the last move, carry on with their plan, and go on overlooking what they have overlooked once. */
function noteSequence(role: Role, from: Square, to: Square, isCapture: boolean): void {
  const path = only(from) | between(from, to) | only(to);
  const novelty = bit(touches(past.theirLast, path)) + 2 * bit(touches(past.ourLast, path));
  const goesBack = past.ourLast !== NO_MOVE && origin(past.ourLast) === to;
  const again = bit(gapTo(past.ourLast, from) === 0) + 2 * bit(gapTo(past.ourEarlier, from) === 0);
  notePair(bit(past.victim !== Role.None), 2, gapTo(past.theirLast, to), 9);
  note(gapTo(past.theirLast, from), 9);
  note(gapTo(past.ourLast, to), 9);
  notePair(role, ROLES, again + 4 * bit(goesBack), 8);
  notePair(bit(isCapture), 2, novelty, 4);
}

function touches(move: Move, squares: Bitboard): boolean {
  return move !== NO_MOVE && (contains(squares, origin(move)) || contains(squares, arrivalOf(move)));
}

/** From where an earlier move ended: 8 if there was none. */
function gapTo(move: Move, square: Square): i32 {
  return move === NO_MOVE ? 8 : distance(arrivalOf(move), square);
}

/** Here and below, the move has been made. */
function noteAttack(position: Position, us: Color, role: Role, to: Square, oldReach: Bitboard): void {
  const reach = reachOf(position, us, to);
  const targets = reach & ~oldReach & position.ours();
  const newlyEndangered = after.theirEndangered & ~before.theirEndangered;
  const check = bit(position.inCheck()) + bit((position.checkers & ~only(to)) !== EMPTY);
  const hitsLastMoved = past.theirLast !== NO_MOVE && contains(reach, arrivalOf(past.theirLast));
  const ring = kingAttacks(position.kingOf(opposite(us)));
  notePair(role, ROLES, check, 3);
  note(position.inCheck() ? countLegalMoves(position) : 5, 6);
  notePair(role, ROLES, dearestOf(position, targets), ROLES_OR_NONE);
  notePair(dearestOf(position, newlyEndangered), ROLES_OR_NONE, countOnes(newlyEndangered & reach), 3);
  notePair(bit(hitsLastMoved), 2, countOnes(reach & ~oldReach & ring), 4);
  note(dearestOf(position, xRayed(position, us, to, reach)), ROLES_OR_NONE);
}

/** Their men that a slider would attack if those that it does attack were gone. A king counts as a queen. */
function xRayed(position: Position, us: Color, slider: Square, reach: Bitboard): Bitboard {
  const role = position.roleAt(slider);
  if (role < Role.Bishop || role > Role.Queen) return EMPTY;
  const theirs = position.byColor(opposite(us));
  const behind = attacksOf(role, slider, position.occupied() & ~(reach & theirs)) & ~reach & theirs;
  return (behind & position.byRole(Role.King)) === EMPTY ? behind : position.byRole(Role.Queen);
}

function noteDefence(position: Position, us: Color, role: Role, from: Square, to: Square): void {
  const reach = reachOf(position, us, to);
  const others = after.ourEndangered & ~only(to);
  const left = dearestOf(position, others & before.ourEndangered);
  const exposed = dearestOf(position, others & ~before.ourEndangered);
  const escapes = bit(contains(before.ourEndangered, from)) + 2 * bit(contains(after.ourEndangered, to));
  notePair(left, ROLES_OR_NONE, exposed, ROLES_OR_NONE);
  notePair(role, ROLES, escapes + 4 * bit((reach & before.ourEndangered) !== EMPTY), 8);
}

/** The new square's file and neighbours, and the room that each side is left with. */
function notePost(position: Position, us: Color, role: Role, to: Square): void {
  const ourPawns = position.pieces(us, Role.Pawn) & ~only(to);
  const theirPawns = position.pieces(opposite(us), Role.Pawn);
  const ahead = frontSpan(us, only(to));
  const file = bit(contains(fileFill(ourPawns), to)) + 2 * bit(contains(fileFill(theirPawns), to));
  const exposure =
    bit((beside(ahead) & theirPawns) !== EMPTY) + bit(((ahead | beside(ahead)) & theirPawns) !== EMPTY);
  notePair(role, ROLES, file + 4 * exposure, 12);
  note(6 + ((after.ourMobility - before.ourMobility) >> 1), 13);
  note(4 + ((after.theirMobility - before.theirMobility + 1) >> 1), 9);
  for (let rank = -1; rank <= 1; rank += 2)
    for (let side = -1; side <= 1; side++) note(neighbour(position, us, to, side, rank), PIECE_COUNT + 2);
}

/** A piece, in the colours that it would have if we were White; `NO_PIECE`; or one more for the board's edge. */
function neighbour(position: Position, us: Color, square: Square, files: i32, ranks: i32): i32 {
  const file = fileOf(square) + files;
  const rank = rankOf(seenBy(us, square)) + ranks;
  if (file < 0 || file > 7 || rank < 0 || rank > 7) return NO_PIECE + 1;
  const piece = position.pieceAt(seenBy(us, squareAt(file, rank)));
  return piece === NO_PIECE ? piece : piece - colorOf(piece) + bit(colorOf(piece) !== us);
}
