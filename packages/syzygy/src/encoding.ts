// Turns a placement of the men into an index. Like men form a group, and each group is one digit of the index.
import type { Piece, Square } from "@ferz/types";
import {
  choose,
  combinationIndex,
  type LeadingGroup,
  leadingPawns,
  THREE_UNIQUE_MEN,
  TWO_KINGS,
} from "./leading-group";
import { isPawn } from "./material";
import { expectIntact } from "./paged-file";

/** A run of like men, by their places in the table's list of pieces. */
interface Group {
  readonly start: number;
  readonly end: number;
  readonly placements: number;
}

export class Encoding {
  /** How many indexes there are. For seven men that is over 32 bits, and well within a number's 53. */
  readonly size: number;
  private readonly leader: LeadingGroup;
  private readonly groups: readonly Group[];
  /** What one step of each group's digit adds to the index. */
  private readonly weights: readonly number[];

  /**
   * The generator chose, for the best compression, the order of `pieces` and which digits go to the leading group
   * and to the other side's pawns: `digits`, lowest first. The other groups fill the remaining digits in order.
   */
  constructor(
    readonly pieces: readonly Piece[],
    digits: readonly number[],
    pawnFile: number,
  ) {
    this.leader = leadingGroupOf(pieces, pawnFile);
    this.groups = groupsOf(pieces, this.leader);
    const order = this.groups.slice(digits.length);
    for (let digit = 0; digit < this.groups.length; digit++) {
      if (digits.includes(digit)) order.splice(digit, 0, this.groups[digits.indexOf(digit)]);
    }
    expectIntact(order.length === this.groups.length, "its order of pieces is corrupt");
    const placementsOf = (groups: Group[]): number =>
      groups.reduce((all, { placements }) => all * placements, 1);
    this.weights = this.groups.map((group) => placementsOf(order.slice(0, order.indexOf(group))));
    this.size = placementsOf(order);
  }

  /** `squares` are those of `pieces`, in that order. They are changed. */
  index(squares: Square[]): number {
    let index = this.weights[0] * this.leader.index(squares);
    for (let group = 1; group < this.groups.length; group++) {
      const { start, end } = this.groups[group];
      const firstSquare = isPawn(this.pieces[start]) ? 8 : 0;
      const free: number[] = [];
      for (let man = start; man < end; man++)
        free.push(freeSquaresBelow(squares, start, squares[man]) - firstSquare);
      index += this.weights[group] * combinationIndex(free);
    }
    return index;
  }
}

/** The squares below `square` that none of the first `placed` men holds. */
function freeSquaresBelow(squares: readonly Square[], placed: number, square: Square): number {
  let free: number = square;
  for (let man = 0; man < placed; man++) if (squares[man] < square) free--;
  return free;
}

function leadingGroupOf(pieces: readonly Piece[], pawnFile: number): LeadingGroup {
  const countOf = (piece: Piece): number => pieces.filter((other) => other === piece).length;
  if (isPawn(pieces[0])) return leadingPawns(countOf(pieces[0]), pawnFile);
  return pieces.filter((piece) => countOf(piece) === 1).length >= 3 ? THREE_UNIQUE_MEN : TWO_KINGS;
}

function groupsOf(pieces: readonly Piece[], { men, placements }: LeadingGroup): Group[] {
  const groups: Group[] = [{ start: 0, end: men, placements }];
  for (let start = men, end = men; start < pieces.length; start = end) {
    while (pieces[end] === pieces[start]) end++;
    const squares = isPawn(pieces[start]) ? 48 : 64;
    groups.push({ start, end, placements: choose(squares - start, end - start) });
  }
  return groups;
}
