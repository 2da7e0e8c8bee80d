// A bare king is mated by method, not judgement: drive it to the edge and bring our own king close.
import type { Position } from "@ferz/board/core";
import {
  abs,
  type Color,
  countOnes,
  DARK_SQUARES,
  distance,
  EMPTY,
  fileOf,
  hasSeveral,
  min,
  opposite,
  Role,
  rankOf,
  type Score,
  type Square,
} from "@ferz/types/core";

/** Scores from here up mean a won ending against a bare king. Every other evaluation stays below it. */
export const KNOWN_WIN: Score = 3000;

const QUEEN = 900;
const ROOK = 500;
const MINOR = 300;
const PAWN = 100;
/** More than a game can bring. A board full of queens must still score below a proven win. */
const MOST_MATERIAL = 12000;
const EDGE_STEP = 10;
const CORNER_STEP = 120;
const APPROACH_STEP = 20;

/** For the side to move; zero unless one side can force mate on a bare king with the pieces it has. */
export function matingScore(position: Position): Score {
  if (!hasSeveral(position.theirs())) return huntScore(position, position.turn);
  if (!hasSeveral(position.ours())) return 0 - huntScore(position, opposite(position.turn));
  return 0;
}

function huntScore(position: Position, hunter: Color): Score {
  const bishops = position.byRole(Role.Bishop);
  const hasMajor = position.orthogonalSliders() !== EMPTY;
  const hasBishopPair = (bishops & DARK_SQUARES) !== EMPTY && (bishops & ~DARK_SQUARES) !== EMPTY;
  const hasBishopAndKnight = bishops !== EMPTY && position.byRole(Role.Knight) !== EMPTY;
  if (!hasMajor && !hasBishopPair && !hasBishopAndKnight) return 0;

  const prey = position.kingOf(opposite(hunter));
  const approach = APPROACH_STEP * (7 - distance(position.kingOf(hunter), prey));
  const needsCorner = !hasMajor && !hasBishopPair && position.byRole(Role.Pawn) === EMPTY;
  const confinement = needsCorner
    ? CORNER_STEP * towardCorner(prey, (bishops & DARK_SQUARES) !== EMPTY)
    : EDGE_STEP * offCentre(prey);
  return KNOWN_WIN + min(material(position), MOST_MATERIAL) + confinement + approach;
}

function material(position: Position): Score {
  return (
    QUEEN * countOnes(position.byRole(Role.Queen)) +
    ROOK * countOnes(position.byRole(Role.Rook)) +
    MINOR * countOnes(position.byRole(Role.Bishop) | position.byRole(Role.Knight)) +
    PAWN * countOnes(position.byRole(Role.Pawn))
  );
}

/** From 0 in the centre to 12 in a corner, rising faster near the edge. */
function offCentre(square: Square): i32 {
  const files = 2 * fileOf(square) - 7;
  const ranks = 2 * rankOf(square) - 7;
  return (files * files + ranks * ranks) >> 3;
}

/** Bishop and knight mate only in a corner of the bishop's colour. From 0 on the far diagonal to 7 there. */
function towardCorner(square: Square, isDark: boolean): i32 {
  return isDark ? abs(7 - rankOf(square) - fileOf(square)) : abs(rankOf(square) - fileOf(square));
}
