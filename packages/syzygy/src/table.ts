import { Color, opposite, type Piece, type Square, seenBy } from "@ferz/types";
import type { TableFile } from "./find-tables";
import { Flag, readHeader, type Subtable } from "./header";
import { edgeDistance, pawnPrecedence } from "./leading-group";
import { isPawn, materialKey, withOtherColor } from "./material";
import { Cursor, expectIntact, type PagedFile } from "./paged-file";
import { hangsOnFiftyMoves, Wdl } from "./wdl";

/** All that a table knows of a position. Each piece stands on the square with the same index. */
export interface Men {
  readonly pieces: readonly Piece[];
  readonly squares: readonly Square[];
  readonly turn: Color;
}

/** A DTZ table's answer where it holds only the positions with the other side to move. */
export const OTHER_SIDE = -1;

const MAP_ORDER = [Wdl.Win, Wdl.Loss, Wdl.CursedWin, Wdl.BlessedLoss];

/** One open file. Its answers are the stored values, which `Prober` knows when to trust. It throws if it is corrupt. */
export class Table {
  private readonly subtables: readonly (readonly Subtable[])[];
  private readonly key: number;
  private readonly isSymmetric: boolean;
  private readonly leadingPawn: Piece | undefined;

  constructor(paged: PagedFile, file: TableFile) {
    this.subtables = readHeader(new Cursor(paged), file);
    // Some files have the colours the other way round than their names.
    const { pieces } = this.subtables[0][0].encoding;
    this.key = materialKey(pieces);
    this.isSymmetric = this.key === materialKey(pieces.map(withOtherColor));
    this.leadingPawn = pieces.find(isPawn);
  }

  wdl(position: Men): Wdl {
    const men = this.asStored(position);
    const wdl = Wdl.Loss + storedValue(this.subtablesFor(men)[men.turn], men);
    expectIntact(wdl <= Wdl.Win, "it holds an unknown result");
    return wdl;
  }

  /** The plies before the zeroing move, in a position whose result is `wdl` and no draw, or `OTHER_SIDE`. */
  dtz(position: Men, wdl: Wdl): number {
    const men = this.asStored(position);
    const [subtable] = this.subtablesFor(men);
    const has = (flag: Flag): boolean => (subtable.flags & flag) !== 0;
    const holdsBothSides = this.isSymmetric && this.leadingPawn === undefined;
    if (!holdsBothSides && has(Flag.BlackToMove) !== (men.turn === Color.Black)) return OTHER_SIDE;

    const value = storedValue(subtable, men);
    const distance = has(Flag.Mapped) ? subtable.maps[MAP_ORDER.indexOf(wdl)].at(value) : value;
    expectIntact(distance !== undefined, "it holds an unknown distance");
    const isInPlies = !hangsOnFiftyMoves(wdl) && has(wdl === Wdl.Win ? Flag.WinsInPlies : Flag.LossesInPlies);
    return isInPlies ? distance : 2 * distance;
  }

  /** A table serves both colours. With equal material it holds only White to move. */
  private asStored(men: Men): Men {
    const isAsStored = this.isSymmetric ? men.turn === Color.White : materialKey(men.pieces) === this.key;
    if (isAsStored) return men;
    return {
      pieces: men.pieces.map(withOtherColor),
      squares: men.squares.map((square) => seenBy(Color.Black, square)),
      turn: opposite(men.turn),
    };
  }

  private subtablesFor({ pieces, squares }: Men): readonly Subtable[] {
    if (this.leadingPawn === undefined) return this.subtables[0];
    const pawns = squares.filter((_, man) => pieces[man] === this.leadingPawn);
    return this.subtables[Math.min(...pawns.map(edgeDistance))];
  }
}

function storedValue({ encoding, values }: Subtable, men: Men): number {
  return typeof values === "number"
    ? values
    : values.at(encoding.index(squaresInOrder(encoding.pieces, men)));
}

/** The squares of the men in a subtable's order, with the leading pawn first. */
function squaresInOrder(order: readonly Piece[], { pieces, squares }: Men): Square[] {
  const ordered: Square[] = [];
  for (let place = 0, man = -1; place < order.length; place++) {
    man = pieces.indexOf(order[place], place > 0 && order[place] === order[place - 1] ? man + 1 : 0);
    const isLeader =
      place > 0 && order[place] === order[0] && pawnPrecedence(squares[man]) > pawnPrecedence(ordered[0]);
    if (isLeader) ordered.unshift(squares[man]);
    else ordered.push(squares[man]);
  }
  return ordered;
}
