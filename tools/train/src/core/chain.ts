// The hidden layer's work for one colour's view of a run, as chains. Each link of a chain reaches a sample by changing
// a running sum, as the engine's accumulator follows moves. A change that the next sample undoes stays out of that
// sum, so the moves of one position cost one link each.
import type { Position } from "@ferz/board/core";
import { featureIndex, KING_SQUARES, kingSquareIndex, orientation } from "@ferz/eval/core";
import {
  type Address,
  addressAt,
  type Bitboard,
  Color,
  countOnes,
  EMPTY,
  first,
  type I32Array,
  i32Array,
  min,
  NO_PIECE,
  type ObjectArray,
  type Piece,
  type Square,
  store16,
  withoutFirst,
} from "@ferz/types/core";
import { Change, changedSquares } from "./difference";
import { featureRow } from "./rows";
import { RUN_LENGTH } from "./sample";

const LINKS = 2 * RUN_LENGTH;
const LINK_BYTES = 8;
/** The most that one link has, which is enough to sum a full board anew. */
export const LINK_CHANGES = 32;
/** The links, and then their changes. */
export const CHAIN_BYTES = LINKS * (LINK_BYTES + 2 * LINK_CHANGES);

const KING_BUCKETS = i32Array(KING_SQUARES);

export function useKingBucket(kingSquare: i32, bucket: i32): void {
  KING_BUCKETS[kingSquare] = bucket;
}

export class Chains {
  private readonly positions: ObjectArray<Position>;
  private length: i32 = 0;
  /** Where the next link goes. */
  private link: Address = 0;
  private changes: Address = 0;
  private changeCount: i32 = 0;
  /** By square: the piece that is in the running sum. */
  private readonly summed: I32Array = i32Array(64);
  /** A bit for each sample that some chain has. */
  private linked: i32 = 0;
  /** Between a sample and the successor that was last found for it. */
  private changing: Bitboard = EMPTY;
  private viewer: Color = 0;
  private view: i32 = 0;
  private kingBucket: i32 = 0;

  constructor(positions: ObjectArray<Position>) {
    this.positions = positions;
  }

  /** For so many of the positions. */
  write(to: Address, length: i32): void {
    this.length = length;
    this.link = to;
    this.changes = addressAt(to, LINKS, LINK_BYTES);
    this.changeCount = 0;
    for (this.viewer = Color.White; this.viewer <= Color.Black; this.viewer++) {
      this.linked = 0;
      for (let place = 0; place < length; place++) if (!this.isLinked(place)) this.writeChain(place);
    }
  }

  /** It takes all the samples that it can reach cheaply, so a king's step aside does not end it. */
  private writeChain(start: i32): void {
    const king = this.positions[start].kingOf(this.viewer);
    this.view = orientation(this.viewer, king);
    this.kingBucket = KING_BUCKETS[kingSquareIndex(king, this.view)];
    this.summed.fill(NO_PIECE);
    let changed = this.positions[start].occupied();
    for (let place = start; place < this.length; this.link += LINK_BYTES) {
      const position = this.positions[place];
      const next = this.successorOf(place);
      // Each sample has a slot for the mover's view, and then one for the other.
      store16(this.link, (2 * place + (position.turn ^ this.viewer)) | (place === start ? 1 << 8 : 0));
      store16(this.link + 2, this.changeCount);
      store16(this.link + 4, this.writeChanges(position, changed & ~this.changing, true));
      store16(this.link + 6, this.writeChanges(position, changed & this.changing, false));
      this.linked |= 1 << place;
      changed = this.changing;
      place = next;
    }
  }

  /** The next sample whose king has the same weights, and that is not cheaper to sum anew. Else the run's length. */
  private successorOf(place: i32): i32 {
    for (let next = place + 1; next < this.length; next++) {
      const position = this.positions[next];
      const king = position.kingOf(this.viewer);
      if (this.isLinked(next) || orientation(this.viewer, king) !== this.view) continue;
      if (KING_BUCKETS[kingSquareIndex(king, this.view)] !== this.kingBucket) continue;
      this.changing = changedSquares(this.positions[place], position);
      if (countOnes(this.changing) <= min(countOnes(position.occupied()), LINK_CHANGES >> 1)) return next;
    }
    this.changing = EMPTY;
    return this.length;
  }

  /** Those that lead from the running sum to the position on some squares. Returns where they end. */
  private writeChanges(position: Position, squares: Bitboard, isKept: boolean): i32 {
    for (let rest = squares; rest !== EMPTY; rest = withoutFirst(rest)) {
      const square = first(rest);
      const before = this.summed[square] as Piece;
      const now = position.pieceAt(square);
      if (before === now) continue;
      if (before !== NO_PIECE) this.writeChange(before, square, Change.Went);
      if (now !== NO_PIECE) this.writeChange(now, square, Change.Came);
      if (isKept) this.summed[square] = now;
    }
    return this.changeCount;
  }

  private writeChange(piece: Piece, square: Square, change: Change): void {
    const row = featureRow(this.kingBucket, featureIndex(this.viewer, this.view, piece, square));
    store16(addressAt(this.changes, this.changeCount++, 2), 2 * row + change);
  }

  private isLinked(place: i32): boolean {
    return (this.linked & (1 << place)) !== 0;
  }
}
