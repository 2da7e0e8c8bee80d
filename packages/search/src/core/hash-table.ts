// What the search remembers of positions, shared by all threads without locks. An entry may be torn
// or belong to another position, so its move is always checked before it is played.
import {
  type Address,
  addressAt,
  DRAW,
  isLoss,
  isWin,
  load16,
  load64,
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
  trailingZeros,
  unpackMove,
  widen,
} from "@ferz/types/core";

/** How a score relates to the truth, as bit flags. */
export enum Bound {
  None = 0,
  Upper = 1,
  Lower = 2,
  Exact = 3,
}

/** Three entries, then sixteen bits of the key of each: two buckets to a cache line. */
export const BUCKET_BYTES = 32;
const BUCKET_ENTRIES = 3;
const ENTRY_BYTES = 8;
const CHECKS = BUCKET_ENTRIES * ENTRY_BYTES;
const LOWEST_BITS: u64 = 0x000100010001n;
const HIGHEST_BITS: u64 = 0x800080008000n;

// An entry's four 16-bit fields, by offset.
const DETAILS = 0;
const MOVE = 2;
const SCORE = 4;
const EVALUATION = 6;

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
  /** Meaningless without a bound. */
  score: Score = NO_SCORE;
  /** Static and uncorrected. */
  evaluation: Score = NO_SCORE;
  depth: i32 = 0;
  bound: Bound = Bound.None;
  wasPv: boolean = false;

  clear(): void {
    this.move = NO_MOVE;
    this.score = NO_SCORE;
    this.evaluation = NO_SCORE;
    this.depth = 0;
    this.bound = Bound.None;
    this.wasPv = false;
  }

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

  /** @inline */
  probe(key: u64, ply: i32, entry: Entry): void {
    const bucket = this.bucketOf(key);
    const place = placeOf(bucket, key);
    if (place < BUCKET_ENTRIES) read(addressAt(bucket, place, ENTRY_BYTES), ply, entry);
    else entry.clear();
  }

  /** The evaluation and `wasPv` are taken from `entry`. */
  store(key: u64, ply: i32, entry: Entry, move: Move, score: Score, bound: Bound, depth: i32): void {
    const bucket = this.bucketOf(key);
    let place = placeOf(bucket, key);
    const isKnown = place < BUCKET_ENTRIES;
    if (!isKnown) place = this.leastValuable(bucket);
    const slot = addressAt(bucket, place, ENTRY_BYTES);
    if (move !== NO_MOVE || !isKnown) store16(slot + MOVE, move);

    const old = load16(slot + DETAILS);
    const isFarShallower = depth + (entry.wasPv ? 6 : 4) <= depthOf(old);
    if (isKnown && isFarShallower && bound !== Bound.Exact && this.staleness(old) === 0) return;

    const details =
      min(depth + DEPTH_OFFSET, 255) |
      (bound << BOUND_SHIFT) |
      (entry.wasPv ? WAS_PV : 0) |
      (this.age << AGE_SHIFT);
    store16(slot + DETAILS, details);
    store16(slot + SCORE, shiftWin(score, ply));
    store16(slot + EVALUATION, entry.evaluation);
    store16(addressAt(bucket + CHECKS, place, 2), checkOf(key));
  }

  /** For a position that has no score yet. */
  storeEvaluation(key: u64, entry: Entry): void {
    this.store(key, 0, entry, NO_MOVE, DRAW, Bound.None, 0);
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

  private leastValuable(bucket: Address): i32 {
    let weakest = 0;
    let lowest = this.worth(bucket);
    for (let i = 1; i < BUCKET_ENTRIES; i++) {
      const worth = this.worth(addressAt(bucket, i, ENTRY_BYTES));
      weakest = worth < lowest ? i : weakest;
      lowest = min(worth, lowest);
    }
    return weakest;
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
  entry.move = unpackMove(load16(slot + MOVE));
  entry.score = shiftWin(load16(slot + SCORE), -ply);
  entry.evaluation = load16(slot + EVALUATION);
  entry.depth = depthOf(details);
  entry.bound = (details >> BOUND_SHIFT) & Bound.Exact;
  entry.wasPv = (details & WAS_PV) !== 0;
}

/** The key's high bits choose the bucket, and its low sixteen tell entries apart. Zero marks an empty one. */
function checkOf(key: u64): i32 {
  return max(low32(key) & 0xffff, 1);
}

/** Which entry holds the key, or more than any if none does. All three checks are compared at once. */
function placeOf(bucket: Address, key: u64): i32 {
  const differences = load64(bucket + CHECKS) ^ (widen(checkOf(key)) * LOWEST_BITS);
  return trailingZeros((differences - LOWEST_BITS) & ~differences & HIGHEST_BITS) >> 4;
}

function depthOf(details: i32): i32 {
  return (details & 255) - DEPTH_OFFSET;
}

/** The search counts a proven win from the root, and the table from the position itself. */
function shiftWin(score: Score, plies: i32): Score {
  if (isWin(score)) return min(score + plies, MATE);
  return isLoss(score) ? max(score - plies, -MATE) : score;
}

export const hashTable = new HashTable();
