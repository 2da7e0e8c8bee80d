// The hidden layer's work for one colour's view of some samples, as rows to add and subtract.
import { featureIndex, KING_SQUARES, kingSquareIndex, orientation } from "@ferz/eval/core";
import {
  type Bitboard,
  type Color,
  countOnes,
  EMPTY,
  first,
  type I32Array,
  i32Array,
  max,
  withoutFirst,
} from "@ferz/types/core";
import { BIAS_ROW, layout, NO_ROW, ROW_BYTES } from "./layout";
import { MAX_PIECES, type Run } from "./run";
import { RUN_LENGTH } from "./sample";

/** A run's neurons in one tile have a row for each view of each sample. One more takes sums that are half updated. */
export const SPARE_ROW = 2 * RUN_LENGTH * ROW_BYTES;

/** A link is the row that it adds, the row that it subtracts, and where the neurons then go. */
export const LINK_LENGTH = 3;

const KING_BUCKETS = i32Array(KING_SQUARES);

export function useKingBucket(kingSquare: i32, bucket: i32): void {
  KING_BUCKETS[kingSquare] = bucket;
}

/**
 * A chain is made of segments. Each sums the rows of one sample, and reaches those after it by links, as the
 * engine's accumulator follows moves. Rows are byte offsets into a tile.
 */
export class Chain {
  readonly words: I32Array;
  /** For each segment, where in `words` its rows start and where its links start. Last comes the end of all. */
  readonly bounds: I32Array;
  /** Where in `bounds` each run starts, and where the last ends. */
  readonly runs: I32Array;
  private segments: i32 = 0;
  private length: i32 = 0;
  private readonly viewer: Color;
  private runCount: i32 = 0;
  private view: i32 = 0;
  private kingBucket: i32 = 0;

  constructor(viewer: Color, maxSamples: i32) {
    this.viewer = viewer;
    this.words = i32Array(maxSamples * 2 * MAX_PIECES);
    this.bounds = i32Array(2 * maxSamples + 1);
    this.runs = i32Array(maxSamples + 1);
  }

  clear(): void {
    this.runCount = 0;
    this.segments = 0;
    this.length = 0;
  }

  /** Each segment takes all the samples that it can reach cheaply, so a king's step aside does not end it. */
  add(run: Run): void {
    let linked = 0;
    for (let head = 0; head < run.length; head++) {
      if ((linked & (1 << head)) !== 0) continue;
      this.startSegment(run, head);
      for (let last = head, next = head + 1; next < run.length; next++) {
        if ((linked & (1 << next)) !== 0 || !this.follow(run, last, next)) continue;
        linked |= 1 << next;
        last = next;
      }
      this.bounds[2 * ++this.segments] = this.length;
    }
    this.runs[++this.runCount] = 2 * this.segments;
  }

  private startSegment(run: Run, place: i32): void {
    const king = run.kingOf(place, this.viewer);
    this.view = orientation(this.viewer, king);
    this.kingBucket = KING_BUCKETS[kingSquareIndex(king, this.view)];
    for (let rest: Bitboard = run.occupied[place]; rest !== EMPTY; rest = withoutFirst(rest)) {
      this.words[this.length++] = this.firstRow(run, place, rest);
    }
    this.bounds[2 * this.segments + 1] = this.length;
    this.link(BIAS_ROW, NO_ROW, this.neuronsOf(run, place));
  }

  /** Links one sample to another, unless their kings' weights differ or summing anew is cheaper. */
  private follow(run: Run, last: i32, next: i32): boolean {
    const king = run.kingOf(next, this.viewer);
    const view = orientation(this.viewer, king);
    if (view !== this.view || KING_BUCKETS[kingSquareIndex(king, view)] !== this.kingBucket) return false;

    const common = run.common(last, next);
    let arrivals: Bitboard = run.occupied[next] & ~common;
    let departures: Bitboard = run.occupied[last] & ~common;
    const links = max(max(countOnes(arrivals), countOnes(departures)), 1);
    if (2 * links > countOnes(run.occupied[next]) + 2) return false;
    for (let left = links - 1; left >= 0; left--) {
      const neurons = left > 0 ? SPARE_ROW : this.neuronsOf(run, next);
      this.link(this.firstRow(run, next, arrivals), this.firstRow(run, last, departures), neurons);
      arrivals = withoutFirst(arrivals);
      departures = withoutFirst(departures);
    }
    return true;
  }

  private link(added: i32, removed: i32, neurons: i32): void {
    this.words[this.length++] = added;
    this.words[this.length++] = removed;
    this.words[this.length++] = neurons;
  }

  /** The mover's view comes first. */
  private neuronsOf(run: Run, place: i32): i32 {
    return (2 * place + (run.turns[place] ^ this.viewer)) * ROW_BYTES;
  }

  /** The row of the piece on the first of some squares. */
  private firstRow(run: Run, place: i32, squares: Bitboard): i32 {
    if (squares === EMPTY) return NO_ROW;
    const feature = featureIndex(this.viewer, this.view, run.pieceAt(place, first(squares)), first(squares));
    return layout.featureRow(this.kingBucket, feature);
  }
}
