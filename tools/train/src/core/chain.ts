// The hidden layer's work for one colour's view of a run, as segments. Each sums the rows of one sample, and
// reaches those after it by links, as the engine's accumulator follows moves.
import type { Position } from "@ferz/board/core";
import { featureIndex, KING_SQUARES, kingSquareIndex, orientation } from "@ferz/eval/core";
import {
  type Address,
  type Bitboard,
  type Color,
  countOnes,
  EMPTY,
  first,
  i32Array,
  max,
  store32,
  withoutFirst,
} from "@ferz/types/core";
import { changedSquares } from "./difference";
import { BIAS_ROW, featureRow, NO_ROW } from "./rows";
import type { Run } from "./run";
import { RUN_LENGTH } from "./sample";

/** A run has a slot for each view of each sample. One more takes sums that are half updated. */
export const SPARE_SLOT = 2 * RUN_LENGTH;

const KING_BUCKETS = i32Array(KING_SQUARES);

export function useKingBucket(kingSquare: i32, bucket: i32): void {
  KING_BUCKETS[kingSquare] = bucket;
}

export class Chain {
  /** Where the next word goes. */
  end: Address = 0;
  private readonly run: Run;
  private viewer: Color = 0;
  private view: i32 = 0;
  private kingBucket: i32 = 0;
  private links: i32 = 0;

  constructor(run: Run) {
    this.run = run;
  }

  /** Each segment takes all the samples that it can reach cheaply, so a king's step aside does not end it. Returns their number. */
  writeSegments(viewer: Color): i32 {
    const length = this.run.length;
    let segments = 0;
    let linked = 0;
    this.viewer = viewer;
    for (let head = 0; head < length; head++) {
      if ((linked & (1 << head)) !== 0) continue;
      const linkCount = this.startSegment(head);
      for (let last = head, next = head + 1; next < length; next++) {
        if ((linked & (1 << next)) !== 0 || !this.follow(last, next)) continue;
        linked |= 1 << next;
        last = next;
      }
      store32(linkCount, this.links);
      segments++;
    }
    return segments;
  }

  /** Returns where the number of its links goes. */
  private startSegment(place: i32): Address {
    const position = this.run.positions[place];
    const king = position.kingOf(this.viewer);
    const occupied = position.occupied();
    const linkCount = this.end + 4;
    this.view = orientation(this.viewer, king);
    this.kingBucket = KING_BUCKETS[kingSquareIndex(king, this.view)];
    this.links = 0;
    this.write(countOnes(occupied));
    this.write(0);
    for (let rest = occupied; rest !== EMPTY; rest = withoutFirst(rest))
      this.write(this.firstRow(position, rest));
    this.link(BIAS_ROW, NO_ROW, this.slotOf(place));
    return linkCount;
  }

  /** Links one sample to another, unless their kings' weights differ or summing anew is cheaper. */
  private follow(last: i32, next: i32): boolean {
    const from = this.run.positions[last];
    const to = this.run.positions[next];
    const king = to.kingOf(this.viewer);
    const view = orientation(this.viewer, king);
    if (view !== this.view || KING_BUCKETS[kingSquareIndex(king, view)] !== this.kingBucket) return false;

    const changed = changedSquares(from, to);
    let arrivals = to.occupied() & changed;
    let departures = from.occupied() & changed;
    const links = max(max(countOnes(arrivals), countOnes(departures)), 1);
    if (2 * links > countOnes(to.occupied()) + 2) return false;
    for (let left = links - 1; left >= 0; left--) {
      const slot = left > 0 ? SPARE_SLOT : this.slotOf(next);
      this.link(this.firstRow(to, arrivals), this.firstRow(from, departures), slot);
      arrivals = withoutFirst(arrivals);
      departures = withoutFirst(departures);
    }
    return true;
  }

  private link(added: i32, removed: i32, slot: i32): void {
    this.write(added);
    this.write(removed);
    this.write(slot);
    this.links++;
  }

  write(word: i32): void {
    store32(this.end, word);
    this.end += 4;
  }

  /** The mover's view comes first. */
  private slotOf(place: i32): i32 {
    return 2 * place + (this.run.positions[place].turn ^ this.viewer);
  }

  /** The row of the piece on the first of some squares. */
  private firstRow(position: Position, squares: Bitboard): i32 {
    if (squares === EMPTY) return NO_ROW;
    const piece = position.pieceAt(first(squares));
    return featureRow(this.kingBucket, featureIndex(this.viewer, this.view, piece, first(squares)));
  }
}
