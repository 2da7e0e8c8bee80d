// A position to learn, in 28 bytes: the occupied squares, a nibble for the piece on each, the label, the result
// and the side to move. Label and result are for that side.
import type { Position } from "@ferz/board/core";
import {
  type Address,
  addressAt,
  type Bitboard,
  type Color,
  EMPTY,
  first,
  load16,
  load32,
  load64,
  type Piece,
  type Score,
  store16,
  store32,
  store64,
  withoutFirst,
} from "@ferz/types/core";

export const SAMPLE_BYTES = 28;
const PIECES = 8;
const LABEL = 24;
const RESULT_AND_TURN = 26;

export function writeSample(sample: Address, position: Position, label: Score, halfPoints: i32): void {
  let rest = position.occupied();
  store64(sample, rest);
  for (let offset = PIECES; offset < LABEL; offset += 4) {
    let nibbles = 0;
    for (let shift = 0; shift < 32 && rest !== EMPTY; shift += 4) {
      nibbles |= position.pieceAt(first(rest)) << shift;
      rest = withoutFirst(rest);
    }
    store32(sample + offset, nibbles);
  }
  setSampleLabel(sample, label);
  store16(sample + RESULT_AND_TURN, halfPoints | (position.turn << 8));
}

/** Sets only the pieces and the turn. */
export function readSample(sample: Address, position: Position): void {
  position.clear();
  for (let rest = sampleSquares(sample), i = 0; rest !== EMPTY; rest = withoutFirst(rest), i++) {
    position.put(samplePiece(sample, i), first(rest));
  }
  position.turn = sampleTurn(sample);
}

export function sampleSquares(sample: Address): Bitboard {
  return load64(sample);
}

/** The piece on the `index`th occupied square. */
export function samplePiece(sample: Address, index: i32): Piece {
  return ((load32(sample + PIECES + (index >> 3) * 4) >> ((index & 7) * 4)) & 15) as Piece;
}

export function sampleLabel(sample: Address): Score {
  return load16(sample + LABEL);
}

export function setSampleLabel(sample: Address, label: Score): void {
  store16(sample + LABEL, label);
}

export function sampleHalfPoints(sample: Address): i32 {
  return load16(sample + RESULT_AND_TURN) & 3;
}

export function sampleTurn(sample: Address): Color {
  return (load16(sample + RESULT_AND_TURN) >> 8) & 1;
}

/** Samples are shuffled and learnt in runs of neighbours, since each then costs little more than a move. */
export const RUN_LENGTH = 10;
export const RUN_BYTES = RUN_LENGTH * SAMPLE_BYTES;

/** A sample without men ends a run, or a longer line, before its time. */
export function endLine(sample: Address): void {
  store64(sample, EMPTY);
}

export function lineLength(line: Address, most: i32): i32 {
  let length = 0;
  while (length < most && sampleSquares(addressAt(line, length, SAMPLE_BYTES)) !== EMPTY) length++;
  return length;
}

export function copyRun(to: Address, from: Address): void {
  for (let offset = 0; offset < RUN_BYTES; offset += 8) store64(to + offset, load64(from + offset));
}
