import {
  type Address,
  addressAt,
  type Bitboard,
  type Color,
  EMPTY,
  first,
  type I32Array,
  i32Array,
  only,
  PIECE_COUNT,
  type Piece,
  pieceOf,
  Role,
  type Square,
  type U8Array,
  type U64Array,
  u8Array,
  u64Array,
  withoutFirst,
} from "@ferz/types/core";
import { RUN_LENGTH, SAMPLE_BYTES, samplePiece, sampleSquares, sampleTurn } from "./sample";

export const MAX_PIECES = 32;
/** A nibble can name this many, so a damaged sample stays within its board. */
const NIBBLES = 16;

/** The boards of a run of samples, each known by its place in the run. */
export class Run {
  length: i32 = 0;
  readonly turns: I32Array = i32Array(RUN_LENGTH);
  readonly occupied: U64Array = u64Array(RUN_LENGTH);
  private readonly pieces: U64Array = u64Array(RUN_LENGTH * NIBBLES);
  /** Right only where a piece stands. */
  private readonly squares: U8Array = u8Array(RUN_LENGTH * 64);

  load(samples: Address, length: i32): void {
    this.length = length;
    this.pieces.fill(EMPTY);
    for (let place = 0; place < length; place++) {
      const sample = addressAt(samples, place, SAMPLE_BYTES);
      this.turns[place] = sampleTurn(sample);
      this.occupied[place] = sampleSquares(sample);
      for (let rest = sampleSquares(sample), i = 0; rest !== EMPTY; rest = withoutFirst(rest), i++) {
        const piece = samplePiece(sample, i);
        this.squares[place * 64 + first(rest)] = piece;
        this.pieces[place * NIBBLES + piece] |= only(first(rest));
      }
    }
  }

  pieceAt(place: i32, square: Square): Piece {
    return this.squares[place * 64 + square] as Piece;
  }

  kingOf(place: i32, color: Color): Square {
    return first(this.pieces[place * NIBBLES + pieceOf(color, Role.King)]);
  }

  /** The squares that hold the same piece on two boards. */
  common(one: i32, other: i32): Bitboard {
    let common = EMPTY;
    for (let piece = 0; piece < PIECE_COUNT; piece++) {
      common |= this.pieces[one * NIBBLES + piece] & this.pieces[other * NIBBLES + piece];
    }
    return common;
  }
}
