// A cue is one small fact about a position or a move, and each of its values has a row of weights in the model.
// The cues are always noted in the same order, which is part of the model's file format.
import { abs, clamp, i16Array, min, Role, type Score } from "@ferz/types/core";

/** Room for the cues of a position, and of each of its moves. */
const rows = i16Array(64 * 257);
let length: i32 = 0;
let firstRow: i32 = 0;

export const ROLES = Role.None;
export const ROLES_OR_NONE = Role.None + 1;
export const SIZE_BANDS = 14;
export const SIGNED_BANDS = 2 * SIZE_BANDS - 1;

export function clearCues(): void {
  length = 0;
  firstRow = 0;
}

export function cueCount(): i32 {
  return length;
}

export function cueAt(index: i32): i32 {
  return rows[index];
}

/** Where the rows of the next cue begin. */
export function nextRow(): i32 {
  return firstRow;
}

/** Every move has the same cues, and so the same rows to choose from. */
export function rewindTo(row: i32): void {
  firstRow = row;
}

/** A value beyond the `count` that there are is taken for the nearest. */
export function note(value: i32, count: i32): void {
  rows[length++] = firstRow + clamp(value, 0, count - 1);
  firstRow += count;
}

/** One cue with a value for each combination. */
export function notePair(one: i32, oneCount: i32, other: i32, otherCount: i32): void {
  note(clamp(one, 0, oneCount - 1) * otherCount + clamp(other, 0, otherCount - 1), oneCount * otherCount);
}

export function bit(flag: boolean): i32 {
  return flag ? 1 : 0;
}

/** 0 for nothing, then up to 8 centipawns, and each later band half as large again: the last begins at 6 pawns. */
export function sizeBand(size: Score): i32 {
  let band = min(size, 1);
  for (let limit = 8; size > limit && band < SIZE_BANDS - 1; limit += limit >> 1) band++;
  return band;
}

export function signedBand(score: Score): i32 {
  const band = sizeBand(abs(score) >> 1);
  return SIZE_BANDS - 1 + (score < 0 ? 0 - band : band);
}
