// The first group of men uses up the board's symmetries, so each kind of group has a numbering of its own.
import { ALL_SQUARES, distance, fileOf, rankOf, type Square, squareAt } from "@ferz/types";

export interface LeadingGroup {
  readonly men: number;
  /** How many ways it can stand. */
  readonly placements: number;
  /** Reflects all the squares in place, to where the table has them, and numbers the group's placement. */
  index(squares: Square[]): number;
}

/** The binomial coefficient. */
export function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 0; i < k; i++) ways = (ways * (n - i)) / (i + 1);
  return ways;
}

const mirrorFile = (square: Square): Square => squareAt(7 - fileOf(square), rankOf(square));
const mirrorRank = (square: Square): Square => squareAt(fileOf(square), 7 - rankOf(square));
const transpose = (square: Square): Square => squareAt(rankOf(square), fileOf(square));

function reflect(squares: Square[], reflection: (square: Square) => Square): void {
  for (let i = 0; i < squares.length; i++) squares[i] = reflection(squares[i]);
}

// The diagonal is a1-h8, and the triangle a1-d1-d4.
const isOnDiagonal = (square: Square): boolean => rankOf(square) === fileOf(square);
const isAboveDiagonal = (square: Square): boolean => rankOf(square) > fileOf(square);
const BELOW_DIAGONAL = ALL_SQUARES.filter((square) => rankOf(square) < fileOf(square));
const TRIANGLE = [...BELOW_DIAGONAL, ...ALL_SQUARES.filter(isOnDiagonal)].filter(
  (square) => fileOf(square) < 4,
);

/** Brings the first man into the triangle, and the group's first man off the diagonal below it. */
function normalise(squares: Square[], men: number): void {
  if (fileOf(squares[0]) > 3) reflect(squares, mirrorFile);
  if (rankOf(squares[0]) > 3) reflect(squares, mirrorRank);
  const off = squares.findIndex((square) => !isOnDiagonal(square));
  if (off >= 0 && off < men && isAboveDiagonal(squares[off])) reflect(squares, transpose);
}

// Of three men, how many placements have none, only the first, the first two, or all on the diagonal.
const NONE_ON = 6 * 63 * 62;
const ONE_ON = 4 * 28 * 62;
const TWO_ON = 4 * 7 * 28;
const ALL_ON = 4 * 7 * 6;

/** Three men that are each the only one of their kind. */
export const THREE_UNIQUE_MEN: LeadingGroup = {
  men: 3,
  placements: NONE_ON + ONE_ON + TWO_ON + ALL_ON,
  index(squares) {
    normalise(squares, 3);
    const [a, b, c] = squares;
    // A man's square is counted without those that earlier men hold.
    const takenBeforeB = Number(a < b);
    const takenBeforeC = Number(a < c) + Number(b < c);
    if (!isOnDiagonal(a)) return (TRIANGLE.indexOf(a) * 63 + b - takenBeforeB) * 62 + c - takenBeforeC;
    if (!isOnDiagonal(b))
      return NONE_ON + (rankOf(a) * 28 + BELOW_DIAGONAL.indexOf(b)) * 62 + c - takenBeforeC;
    const pair = rankOf(a) * 7 + rankOf(b) - takenBeforeB;
    if (!isOnDiagonal(c)) return NONE_ON + ONE_ON + pair * 28 + BELOW_DIAGONAL.indexOf(c);
    return NONE_ON + ONE_ON + TWO_ON + pair * 6 + rankOf(c) - takenBeforeC;
  },
};

/** The 462 ways in which two kings can stand, each with its number. Those with both on the diagonal come last. */
const KING_PAIRS = new Map(
  TRIANGLE.flatMap((a) => ALL_SQUARES.map((b) => [a, b]))
    .filter(([a, b]) => distance(a, b) > 1 && !(isOnDiagonal(a) && isAboveDiagonal(b)))
    .sort((one, other) => Number(one.every(isOnDiagonal)) - Number(other.every(isOnDiagonal)))
    .map(([a, b], index) => [64 * a + b, index]),
);

/** For material in which only the kings are unique. */
export const TWO_KINGS: LeadingGroup = {
  men: 2,
  placements: KING_PAIRS.size,
  index(squares) {
    normalise(squares, 2);
    return KING_PAIRS.get(64 * squares[0] + squares[1]) ?? 0;
  },
};

/** From 0 for the a and h files to 3 for d and e. */
export const edgeDistance = (square: Square): number => Math.min(fileOf(square), 7 - fileOf(square));

/** From 47 down to 0, for a2, h2, a3, h3 and so on to d7 and e7. The pawn with the highest leads. */
export function pawnPrecedence(square: Square): number {
  return 47 - 12 * edgeDistance(square) - 2 * (rankOf(square) - 1) - (fileOf(square) >> 2);
}

/** One side's pawns, whose leader stands on `file` or its mirror image. The leader must come first. */
export function leadingPawns(men: number, file: number): LeadingGroup {
  const placementsBelow = (rank: number): number => {
    let sum = 0;
    for (let lower = 1; lower < rank; lower++) sum += choose(pawnPrecedence(squareAt(file, lower)), men - 1);
    return sum;
  };
  return {
    men,
    placements: placementsBelow(7),
    index(squares) {
      if (fileOf(squares[0]) > 3) reflect(squares, mirrorFile);
      return (
        placementsBelow(rankOf(squares[0])) + combinationIndex(squares.slice(1, men).map(pawnPrecedence))
      );
    },
  };
}

/** Numbers a set of different numbers, without gaps: the combinatorial number system. */
export function combinationIndex(numbers: number[]): number {
  if (numbers.length === 1) return numbers[0];
  return numbers.sort((a, b) => a - b).reduce((sum, number, i) => sum + choose(number, i + 1), 0);
}
