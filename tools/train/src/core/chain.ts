// The hidden layer's work for one colour's view of a run, as chains. Each link of a chain reaches a sample by changing
// a running sum, as the engine's accumulator follows moves. A change that the next sample undoes stays out of that
// sum, so the moves of one position cost one link each.
import type { Position } from "@ferz/board/core";
import { featureIndex, KING_SQUARES, kingSquareIndex, orientation } from "@ferz/eval/core";
import {
  type Address,
  type Bitboard,
  type Color,
  countOnes,
  EMPTY,
  first,
  type I32Array,
  i32Array,
  NO_PIECE,
  type Piece,
  type Square,
  store32,
  withoutFirst,
} from "@ferz/types/core";
import { Change, changedSquares } from "./difference";
import { featureRow } from "./rows";
import type { Run } from "./run";

const KING_BUCKETS = i32Array(KING_SQUARES);

export function useKingBucket(kingSquare: i32, bucket: i32): void {
  KING_BUCKETS[kingSquare] = bucket;
}

export class Chain {
  /** Where the next word goes. */
  end: Address = 0;
  private readonly run: Run;
  /** By square: the piece that is in the running sum. */
  private readonly summed: I32Array = i32Array(64);
  /** A bit for each sample that some chain has. */
  private linked: i32 = 0;
  private viewer: Color = 0;
  private view: i32 = 0;
  private kingBucket: i32 = 0;

  constructor(run: Run) {
    this.run = run;
  }

  /** Returns their number. */
  writeChains(viewer: Color): i32 {
    let chains = 0;
    this.viewer = viewer;
    this.linked = 0;
    for (let place = 0; place < this.run.length; place++) {
      if (this.isLinked(place)) continue;
      this.writeChain(place);
      chains++;
    }
    return chains;
  }

  /** It takes all the samples that it can reach cheaply, so a king's step aside does not end it. */
  private writeChain(place: i32): void {
    const positions = this.run.positions;
    const king = positions[place].kingOf(this.viewer);
    this.view = orientation(this.viewer, king);
    this.kingBucket = KING_BUCKETS[kingSquareIndex(king, this.view)];
    this.summed.fill(NO_PIECE);
    for (let changed = positions[place].occupied(); place < this.run.length; ) {
      const position = positions[place];
      const next = this.successorOf(place);
      const isLast = next === this.run.length;
      const changing = isLast ? EMPTY : changedSquares(position, positions[next]);
      // Each sample has a slot for the mover's view, and then one for the other.
      this.write(2 * place + (position.turn ^ this.viewer));
      this.write(isLast ? 1 : 0);
      this.writeChanges(position, changed & ~changing, true);
      this.writeChanges(position, changed & changing, false);
      this.linked |= 1 << place;
      changed = changing;
      place = next;
    }
  }

  /** The next sample whose king has the same weights, and that is not cheaper to sum anew. Else the run's length. */
  private successorOf(place: i32): i32 {
    const positions = this.run.positions;
    let next = place + 1;
    for (; next < this.run.length; next++) {
      const king = positions[next].kingOf(this.viewer);
      if (this.isLinked(next) || orientation(this.viewer, king) !== this.view) continue;
      if (KING_BUCKETS[kingSquareIndex(king, this.view)] !== this.kingBucket) continue;
      const changed = changedSquares(positions[place], positions[next]);
      if (countOnes(changed) <= countOnes(positions[next].occupied())) break;
    }
    return next;
  }

  /** Their number, and then the changes that lead from the running sum to the position on some squares. */
  private writeChanges(position: Position, squares: Bitboard, isKept: boolean): void {
    const count = this.end;
    this.write(0);
    for (let rest = squares; rest !== EMPTY; rest = withoutFirst(rest)) {
      const square = first(rest);
      const before = this.summed[square] as Piece;
      const now = position.pieceAt(square);
      if (before === now) continue;
      if (before !== NO_PIECE) this.writeChange(before, square, Change.Went);
      if (now !== NO_PIECE) this.writeChange(now, square, Change.Came);
      if (isKept) this.summed[square] = now;
    }
    store32(count, (((this.end - count) as i32) >> 2) - 1);
  }

  private writeChange(piece: Piece, square: Square, change: Change): void {
    this.write(2 * featureRow(this.kingBucket, featureIndex(this.viewer, this.view, piece, square)) + change);
  }

  private isLinked(place: i32): boolean {
    return (this.linked & (1 << place)) !== 0;
  }

  write(word: i32): void {
    store32(this.end, word);
    this.end += 4;
  }
}
