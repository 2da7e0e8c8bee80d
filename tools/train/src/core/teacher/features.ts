// Which of the teacher's inputs stands for what. Pieces and squares are given as the viewer sees them: as White,
// with its king on files a to d.
import { attacksOf, type Board, pawnAttacks } from "@ferz/board/core";
import {
  BACK_RANKS,
  type Bitboard,
  beside,
  Color,
  colorOf,
  contains,
  countOnes,
  EMPTY,
  fileFill,
  fileOf,
  i32Array,
  max,
  min,
  only,
  PIECE_COUNT,
  type Piece,
  pieceOf,
  Role,
  rankOf,
  roleOf,
  type Square,
  u64Array,
} from "@ferz/types/core";
import { THREAT_FEATURES } from "./layout";

export const NO_FEATURE = -1;

/** These features have the king on files e to h, count its ranks from the top, and do not tell the kings apart. */
export function pieceFeature(king: Square, piece: Piece, square: Square): i32 {
  const bucket = 4 * (7 - rankOf(king)) + fileOf(king);
  return (bucket * 11 + min(piece, 10)) * 64 + (square ^ 7);
}

/** The network has no input for other attacks. */
function isThreatened(attacker: Role, victim: Role): boolean {
  if (attacker === Role.Pawn) return victim === Role.Knight || victim === Role.Rook;
  return victim < (attacker === Role.Bishop || attacker === Role.Rook ? Role.Queen : Role.King);
}

/** The men that may be in a relation with the one on a square, which is not a king. A pair belongs to its lower pawn. */
export function relativesOf(board: Board, role: Role, square: Square): Bitboard {
  if (role !== Role.Pawn) return attacksOf(role, square, board.occupied()) & board.occupied();
  const here = only(square);
  const partners = fileFill(here | beside(here)) & board.byRole(Role.Pawn) & ~(here | (here - 1n));
  return (
    partners |
    (pawnAttacks(colorOf(board.pieceAt(square)), square) & board.occupied() & ~board.byRole(Role.Pawn))
  );
}

/** By piece and square: its attacks on an empty board, and how many it has from all the squares before. */
const REACH = u64Array(PIECE_COUNT * 64);
const EARLIER_ATTACKS = i32Array(PIECE_COUNT * 64);
/** By attacker and victim: their first feature. */
const FIRST_THREATS = i32Array(PIECE_COUNT * PIECE_COUNT);

/** Returns how many attacks the piece has from all squares. */
function numberAttacks(piece: Piece): i32 {
  let attacks = 0;
  for (let square = 0 as Square; square < 64; square++) {
    const pawnReach = contains(BACK_RANKS, square) ? EMPTY : pawnAttacks(colorOf(piece), square);
    const reach = roleOf(piece) === Role.Pawn ? pawnReach : attacksOf(roleOf(piece), square, EMPTY);
    REACH[piece * 64 + square] = reach;
    EARLIER_ATTACKS[piece * 64 + square] = attacks;
    attacks += countOnes(reach);
  }
  return attacks;
}

/** Attackers and victims go by colour, and then by role. */
function numberThreats(): void {
  let next = 0;
  FIRST_THREATS.fill(NO_FEATURE);
  for (let color = Color.White; color <= Color.Black; color++) {
    for (let role = Role.Pawn; role < Role.King; role++) {
      const attacker = pieceOf(color, role);
      const attacks = numberAttacks(attacker);
      for (let owner = Color.White; owner <= Color.Black; owner++) {
        for (let victim = Role.Pawn; victim < Role.King; victim++) {
          if (!isThreatened(role, victim)) continue;
          FIRST_THREATS[attacker * PIECE_COUNT + pieceOf(owner, victim)] = next;
          next += attacks;
        }
      }
    }
  }
}

numberThreats();

/** Of a man and one of its relatives, or `NO_FEATURE`. */
export function relationFeature(piece: Piece, from: Square, relative: Piece, to: Square): i32 {
  const isAlike = roleOf(piece) === roleOf(relative);
  if (isAlike && roleOf(piece) === Role.Pawn)
    return pairFeature(pawnNumber(piece, from), pawnNumber(relative, to));

  const firstThreat = FIRST_THREATS[piece * PIECE_COUNT + relative];
  // Like pieces attack each other, so one of the two attacks is enough.
  if (firstThreat === NO_FEATURE || (isAlike && from < to)) return NO_FEATURE;
  const origin = piece * 64 + from;
  return firstThreat + EARLIER_ATTACKS[origin] + countOnes(REACH[origin] & (only(to) - 1n));
}

function pawnNumber(pawn: Piece, square: Square): i32 {
  return 48 * colorOf(pawn) + square - 8;
}

function pairFeature(one: i32, other: i32): i32 {
  const higher = max(one, other);
  return THREAT_FEATURES + ((higher * (higher - 1)) >> 1) + min(one, other);
}
