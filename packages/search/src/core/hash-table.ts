// What the search remembers of positions, shared by all threads without locks. An entry may be torn
// or belong to another position, so its move is always checked before it is played.
import {
  type Address,
  addressAt,
  isLoss,
  isWin,
  load16,
  low32,
  MATE,
  type Move,
  max,
  min,
  NO_MOVE,
  NO_SCORE,
  type Score,
  scaleDown,
  store16,
  unpackMove,
} from "@ferz/types/core";

/** How a score relates to the truth, as bit flags. */
export enum Bound {
  None = 0,
  Upper = 1,
  Lower = 2,
  Exact = 3,
}

/** Three entries of ten bytes: two buckets to a cache line. */
export const BUCKET_BYTES = 32;
const BUCKET_ENTRIES = 3;
const ENTRY_BYTES = 10;

// An entry's five 16-bit fields, by offset.
const CHECK = 0;
const DETAILS = 2;
const MOVE = 4;
const SCORE = 6;
const EVALUATION = 8;

// The details, from the lowest bit: depth (8), bound (2), was on a principal variation (1), age (5).
const BOUND_SHIFT = 8;
const WAS_PV = 1 << 10;
const AGE_SHIFT = 11;
const AGE_MASK = 31;
/** Added to a stored depth, so that only an empty entry has details of zero. */
const DEPTH_OFFSET = 1;

/** One probe's result, copied out of the table. */
export class Entry {
  move: Move = NO_MOVE;
  score: Score = NO_SCORE;
  /** Static and uncorrected. */
  evaluation: Score = NO_SCORE;
  depth: i32 = 0;
  bound: Bound = Bound.None;
  wasPv: boolean = false;
  /** Where this position's next result goes. */
  slot: Address = 0;

  /** Whether the stored score proves on which side of `threshold` the truth lies. */
  decides(threshold: Score): boolean {
    return (this.bound & (this.score >= threshold ? Bound.Lower : Bound.Upper)) !== 0;
  }
}

class HashTable {
  private base: Address = 0;
  private buckets: i32 = 0;
  private age: i32 = 0;

  /** `age` counts the searches since the table was zeroed. */
  attach(base: Address, buckets: i32, age: i32): void {
    this.base = base;
    this.buckets = buckets;
    this.age = age & AGE_MASK;
  }

  probe(key: u64, ply: i32, entry: Entry): void {
    const bucket = this.bucketOf(key);
    const check = checkOf(key);
    for (let i = 0; i < BUCKET_ENTRIES; i++) {
      const slot = addressAt(bucket, i, ENTRY_BYTES);
      if (load16(slot + CHECK) === check && load16(slot + DETAILS) !== 0) {
        read(slot, ply, entry);
        return;
      }
    }
    entry.slot = this.leastValuable(bucket);
    entry.move = NO_MOVE;
    entry.score = NO_SCORE;
    entry.evaluation = NO_SCORE;
    entry.depth = 0;
    entry.bound = Bound.None;
    entry.wasPv = false;
  }

  /** Writes to the slot that `entry` was probed from, with its evaluation and its `wasPv`. */
  store(key: u64, ply: i32, entry: Entry, move: Move, score: Score, bound: Bound, depth: i32): void {
    const slot = entry.slot;
    const isSamePosition = load16(slot + CHECK) === checkOf(key);
    if (move !== NO_MOVE || !isSamePosition) store16(slot + MOVE, move);

    const old = load16(slot + DETAILS);
    const isFarShallower = depth + (entry.wasPv ? 6 : 4) <= depthOf(old);
    if (isSamePosition && isFarShallower && bound !== Bound.Exact && this.staleness(old) === 0) return;

    const details =
      min(depth + DEPTH_OFFSET, 255) |
      (bound << BOUND_SHIFT) |
      (entry.wasPv ? WAS_PV : 0) |
      (this.age << AGE_SHIFT);
    store16(slot + CHECK, checkOf(key));
    store16(slot + DETAILS, details);
    store16(slot + SCORE, shiftMate(score, ply));
    store16(slot + EVALUATION, entry.evaluation);
  }

  /** Per mille written by this search, from a sample. */
  fullness(): i32 {
    let used = 0;
    for (let i = 0; i < 1000; i++) {
      const bucket = addressAt(this.base, i, BUCKET_BYTES);
      const details = load16(addressAt(bucket, i % BUCKET_ENTRIES, ENTRY_BYTES) + DETAILS);
      if (details !== 0 && this.staleness(details) === 0) used++;
    }
    return used;
  }

  private bucketOf(key: u64): Address {
    return addressAt(this.base, scaleDown(key, this.buckets), BUCKET_BYTES);
  }

  private leastValuable(bucket: Address): Address {
    let weakest = 0;
    let lowest = this.worth(bucket);
    for (let i = 1; i < BUCKET_ENTRIES; i++) {
      const worth = this.worth(addressAt(bucket, i, ENTRY_BYTES));
      weakest = worth < lowest ? i : weakest;
      lowest = min(worth, lowest);
    }
    return addressAt(bucket, weakest, ENTRY_BYTES);
  }

  private worth(slot: Address): i32 {
    const details = load16(slot + DETAILS);
    return details === 0 ? -1000 : depthOf(details) - 4 * this.staleness(details);
  }

  /** In searches. */
  private staleness(details: i32): i32 {
    return (this.age - (details >> AGE_SHIFT)) & AGE_MASK;
  }
}

function read(slot: Address, ply: i32, entry: Entry): void {
  const details = load16(slot + DETAILS);
  entry.slot = slot;
  entry.move = unpackMove(load16(slot + MOVE));
  entry.score = shiftMate(load16(slot + SCORE), -ply);
  entry.evaluation = load16(slot + EVALUATION);
  entry.depth = depthOf(details);
  entry.bound = (details >> BOUND_SHIFT) & Bound.Exact;
  entry.wasPv = (details & WAS_PV) !== 0;
}

/** The key's high bits choose the bucket, and its low sixteen tell entries apart. */
function checkOf(key: u64): i32 {
  return (low32(key) << 16) >> 16;
}

function depthOf(details: i32): i32 {
  return (details & 255) - DEPTH_OFFSET;
}

/** The search counts a mate from the root, and the table from the position itself. */
function shiftMate(score: Score, plies: i32): Score {
  if (isWin(score)) return min(score + plies, MATE);
  return isLoss(score) ? max(score - plies, -MATE) : score;
}

export const hashTable = new HashTable();
