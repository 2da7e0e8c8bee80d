// The terms of a classical evaluation, counted but not weighed. They are inputs of the network, which would be slow
// to learn them from the men's squares. Their order is part of its file format.
import {
  bishopAttacks,
  diagonalsOf,
  knightAttacks,
  orthogonalsOf,
  type Position,
  rookAttacks,
} from "@ferz/board/core";
import {
  advanced,
  type Bitboard,
  beside,
  Color,
  countOnes,
  DARK_SQUARES,
  EMPTY,
  FULL,
  first,
  frontSpan,
  type I16Array,
  min,
  only,
  relativeRank,
  type Square,
  surroundings,
  withoutFirst,
} from "@ferz/types/core";
import { TERM_COUNT, TERM_ONE } from "./features";
import { type Group, Side } from "./side";

/** Keeps the mobility of a board full of queens within sixteen bits. */
const LARGEST_COUNT = 255;

const white = new Side(Color.White);
const black = new Side(Color.Black);

/** Writes the `TERM_COUNT` terms: those of the side to move, and then the other's. */
export function countTerms(position: Position, terms: I16Array): void {
  const half = TERM_COUNT >> 1;
  white.survey(position);
  black.survey(position);
  countSide(white, black, terms, position.turn === Color.White ? 0 : half);
  countSide(black, white, terms, position.turn === Color.White ? half : 0);
}

/** Each part writes from `at` on, and returns where the next begins. */
function countSide(us: Side, them: Side, terms: I16Array, at: i32): void {
  const king = first(them.king);
  const diagonals = bishopAttacks(king, us.men | them.men);
  const orthogonals = rookAttacks(king, us.men | them.men);
  const safe = safeSquares(us, them);
  at = countActivity(us, them, us.knights, knightAttacks(king) & safe, terms, at);
  at = countActivity(us, them, us.bishops, diagonals & safe, terms, at);
  at = countActivity(us, them, us.rooks, orthogonals & safe, terms, at);
  at = countActivity(us, them, us.queens, (diagonals | orthogonals) & safe, terms, at);
  at = countPlacement(us, them, terms, at);
  at = countThreats(us, them, terms, at);
  at = countKingAttack(us, them, diagonals, orthogonals, safe, terms, at);
  at = countPawns(us, them, terms, at);
  countPassedPawns(us, them, terms, at);
}

function count(squares: Bitboard): i32 {
  return countOnes(squares) * TERM_ONE;
}

/** Where we can put a piece: undefended, or attacked twice and defended only by their king or queen. */
function safeSquares(us: Side, them: Side): Bitboard {
  const weak = us.doubleAttacks & ~them.doubleAttacks & (them.kingRing | them.queens.attacks);
  return ((FULL & ~them.attacks) | weak) & ~us.men;
}

/** @inline */
function countActivity(
  us: Side,
  them: Side,
  group: Group,
  safeChecks: Bitboard,
  terms: I16Array,
  at: i32,
): i32 {
  const attacks = group.attacks;
  terms[at++] = min(group.mobility, LARGEST_COUNT) * TERM_ONE;
  terms[at++] = group.cramp * TERM_ONE;
  terms[at++] = count(attacks & ~(us.men | them.attacks));
  terms[at++] = count(attacks & them.kingRing);
  terms[at++] = count(attacks & safeChecks);
  return at;
}

/** What stands on our bishops' colours, and our rooks on files that we have opened. */
function countPlacement(us: Side, them: Side, terms: I16Array, at: i32): i32 {
  const dark = (us.bishops.squares & DARK_SQUARES) === EMPTY ? EMPTY : DARK_SQUARES;
  const light = (us.bishops.squares & ~DARK_SQUARES) === EMPTY ? EMPTY : FULL ^ DARK_SQUARES;
  terms[at++] = count((dark | light) & us.pawns);
  terms[at++] = count((dark | light) & them.pawns);
  terms[at++] = count((dark | light) & them.bishops.squares);
  terms[at++] = count(us.rooks.squares & ~us.pawnFiles);
  return at;
}

/** Their men that we attack, by attacker and victim. Then those that are loose, hanging or outnumbered. */
function countThreats(us: Side, them: Side, terms: I16Array, at: i32): i32 {
  const pawns = them.pawns;
  const minors = them.minors;
  const majors = them.majors;
  const pieces = minors | majors;
  const byKnights = us.knights.attacks;
  const byBishops = us.bishops.attacks;
  const byRooks = us.rooks.attacks;
  const byQueens = us.queens.attacks;
  terms[at++] = count(us.pawnAttacks & minors);
  terms[at++] = count(us.pawnAttacks & majors);
  terms[at++] = count((byKnights | byBishops) & pawns);
  terms[at++] = count(byKnights & them.bishops.squares);
  terms[at++] = count(byBishops & them.knights.squares);
  terms[at++] = count((byKnights | byBishops) & majors);
  terms[at++] = count(byRooks & pawns);
  terms[at++] = count(byRooks & minors);
  terms[at++] = count(byRooks & them.queens.squares);
  terms[at++] = count(byQueens & pawns);
  terms[at++] = count(byQueens & pieces);
  terms[at++] = count(us.kingRing & pawns);
  terms[at++] = count(us.kingRing & pieces);

  const loose = (pawns | pieces) & ~them.attacks;
  const hanging = loose & us.attacks;
  const outnumbered = us.doubleAttacks & ~(them.doubleAttacks | them.pawnAttacks);
  terms[at++] = count(loose & pawns);
  terms[at++] = count(loose & minors);
  terms[at++] = count(loose & majors);
  terms[at++] = count(hanging & pawns);
  terms[at++] = count(hanging & pieces);
  terms[at++] = count(outnumbered & pawns);
  terms[at++] = count(outnumbered & pieces);
  return at;
}

/** `diagonals` and `orthogonals` are the lines from their king, up to the first man on each. */
function countKingAttack(
  us: Side,
  them: Side,
  diagonals: Bitboard,
  orthogonals: Bitboard,
  safe: Bitboard,
  terms: I16Array,
  at: i32,
): i32 {
  const king = first(them.king);
  const flights = them.kingRing & ~(them.men | us.attacks);
  const knightChecks = knightAttacks(king) & us.knights.attacks;
  const checks = knightChecks | (diagonals & us.bishops.attacks) | (orthogonals & us.rooks.attacks);
  const openFiles = (them.king | beside(them.king)) & ~them.pawnFiles;
  terms[at++] = count(flights);
  terms[at++] = count(surroundings(them.kingRing) & us.attacks);
  terms[at++] = count(checks);
  terms[at++] = count(xRays(us, king, (us.men | them.men) & ~(diagonals | orthogonals)));
  terms[at++] = count(forks(knightChecks & safe, them.majors));
  terms[at++] = count(openFiles);
  return at;
}

/** Our sliders that are among the `hidden` men, and would attack the king if only those stood on the board. */
function xRays(us: Side, king: Square, hidden: Bitboard): Bitboard {
  const diagonal = (us.bishops.squares | us.queens.squares) & diagonalsOf(king);
  const orthogonal = us.majors & orthogonalsOf(king);
  if ((diagonal | orthogonal) === EMPTY) return EMPTY;
  return ((bishopAttacks(king, hidden) & diagonal) | (rookAttacks(king, hidden) & orthogonal)) & hidden;
}

/** Those of the squares from which a knight attacks a target. */
function forks(squares: Bitboard, targets: Bitboard): Bitboard {
  let forking = EMPTY;
  for (let rest = squares; rest !== EMPTY; rest = withoutFirst(rest)) {
    if ((knightAttacks(first(rest)) & targets) !== EMPTY) forking |= only(first(rest));
  }
  return forking;
}

function countPawns(us: Side, them: Side, terms: I16Array, at: i32): i32 {
  const pawns = us.pawns;
  const safePushes = advanced(us.color, pawns) & ~(us.men | them.men | (them.attacks & ~us.attacks));
  const pushThreats = beside(advanced(us.color, safePushes)) & (them.minors | them.majors);
  const isolated = pawns & ~beside(us.pawnFiles);
  const doubled = pawns & frontSpan(us.color, pawns);
  const supported = pawns & us.pawnAttacks;
  const phalanx = pawns & beside(pawns);
  terms[at++] = count(safePushes);
  terms[at++] = count(pushThreats);
  terms[at++] = count(isolated);
  terms[at++] = count(doubled);
  terms[at++] = count(supported);
  terms[at++] = count(phalanx);
  return at;
}

/** By how far they have come, whether their way is free, and which king is near the square in front of them. */
function countPassedPawns(us: Side, them: Side, terms: I16Array, at: i32): void {
  const passed = us.pawns & ~frontSpan(them.color, them.pawns | beside(them.pawns));
  const free = passed & ~frontSpan(them.color, them.men | (them.attacks & ~us.attacks));
  const fifth = passed & relativeRank(us.color, 4);
  const sixth = passed & relativeRank(us.color, 5);
  const seventh = passed & relativeRank(us.color, 6);
  const stops = advanced(us.color, fifth | sixth | seventh);
  terms[at++] = count(passed & ~(fifth | sixth | seventh));
  terms[at++] = count(fifth);
  terms[at++] = count(sixth);
  terms[at++] = count(seventh);
  terms[at++] = count(free & ~(sixth | seventh));
  terms[at++] = count(free & (sixth | seventh));
  terms[at++] = count(stops & ~surroundings(them.kingRing));
  terms[at++] = count(stops & surroundings(us.kingRing));
}
