import { featureIndex, orientation, outputBucket } from "@ferz/eval/core";
import {
  type Address,
  addressAt,
  colorOf,
  countOnes,
  EMPTY,
  first,
  type I32Array,
  i32Array,
  opposite,
  Role,
  roleOf,
  type Square,
  withoutFirst,
} from "@ferz/types/core";
import { BIAS_FEATURE, featureRow } from "./layout";
import { SAMPLE_BYTES, samplePiece, sampleSquares, sampleTurn } from "./sample";

/** Enough samples to repay loading a tile into the cache. */
export const CHUNK_SIZE = 256;
const MAX_PIECES = 32;

/** The inputs of some samples. Each has two views: number `2 * index` is the mover's, and the next the other side's. */
export class Chunk {
  size: i32 = 0;
  readonly buckets: I32Array = i32Array(CHUNK_SIZE);
  /** The rows of the active features, view after view. */
  readonly rows: I32Array = i32Array(2 * CHUNK_SIZE * (MAX_PIECES + 1));
  /** Where each view starts in `rows`, and where the last one ends. */
  readonly starts: I32Array = i32Array(2 * CHUNK_SIZE + 1);
  private readonly kings: I32Array = i32Array(2);

  load(samples: Address, size: i32): void {
    this.size = size;
    for (let index = 0; index < size; index++)
      this.loadSample(index, addressAt(samples, index, SAMPLE_BYTES));
  }

  private loadSample(index: i32, sample: Address): void {
    const rows = this.rows;
    const pieces = countOnes(sampleSquares(sample));
    const ours = this.starts[2 * index];
    const theirs = ours + pieces + 1;
    this.starts[2 * index + 1] = theirs;
    this.starts[2 * index + 2] = theirs + pieces + 1;
    this.buckets[index] = outputBucket(pieces);

    this.findKings(sample);
    const us = sampleTurn(sample);
    const ourView = orientation(us, this.kings[us] as Square);
    const theirView = orientation(opposite(us), this.kings[opposite(us)] as Square);
    for (let rest = sampleSquares(sample), i = 0; rest !== EMPTY; rest = withoutFirst(rest), i++) {
      const piece = samplePiece(sample, i);
      rows[ours + i] = featureRow(featureIndex(us, ourView, piece, first(rest)));
      rows[theirs + i] = featureRow(featureIndex(opposite(us), theirView, piece, first(rest)));
    }
    rows[ours + pieces] = featureRow(BIAS_FEATURE);
    rows[theirs + pieces] = featureRow(BIAS_FEATURE);
  }

  private findKings(sample: Address): void {
    for (let rest = sampleSquares(sample), i = 0; rest !== EMPTY; rest = withoutFirst(rest), i++) {
      const piece = samplePiece(sample, i);
      if (roleOf(piece) === Role.King) this.kings[colorOf(piece)] = first(rest);
    }
  }
}
