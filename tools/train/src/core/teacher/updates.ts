// Tells native/teacher.c how the teacher's inputs change from one position to the next.
import { Position } from "@ferz/board/core";
import { orientation } from "@ferz/eval/core";
import {
  type Address,
  type Bitboard,
  Color,
  contains,
  countOnes,
  EMPTY,
  FULL,
  first,
  type Piece,
  Role,
  type Square,
  store32,
  type U64Array,
  u64Array,
  withoutFirst,
} from "@ferz/types/core";
import { Change, changedSquares } from "../difference";
import { readSample } from "../sample";
import { NO_FEATURE, pieceFeature, relationFeature, relativesOf } from "./features";

/** Each of 32 men has fewer than 32 relatives, which may all go and come anew in both views. */
export const MAX_UPDATE_BYTES = 4 * 2 * 2 * 32 * 33;

/** A board, and its men's relations. */
class Survey {
  readonly position: Position = new Position();
  /** By square, and right only for the `subjects`. */
  readonly relatives: U64Array = u64Array(64);
  subjects: Bitboard = EMPTY;

  load(sample: Address): void {
    const position = this.position;
    readSample(sample, position);
    this.subjects = position.occupied() & ~position.byRole(Role.King);
    for (let rest = this.subjects; rest !== EMPTY; rest = withoutFirst(rest))
      this.relatives[first(rest)] = relativesOf(position, first(rest));
  }
}

let before = new Survey();
let now = new Survey();
let cursor: Address = 0;
let viewer: Color = Color.White;
let view: i32 = 0;

/** Writes what leads to a sample from the one before, or else from nothing. Returns where that ends. */
export function writeUpdates(to: Address, sample: Address, isFirst: boolean): Address {
  const spare = before;
  before = now;
  now = spare;
  now.load(sample);
  cursor = to;
  write(now.position.turn);
  write((countOnes(now.position.occupied()) - 1) >> 2);

  const changed = changedSquares(before.position, now.position);
  for (viewer = Color.White; viewer <= Color.Black; viewer++) {
    const king = now.position.kingOf(viewer);
    const oldKing = before.position.kingOf(viewer);
    view = orientation(viewer, king);
    writePieces(isFirst || king !== oldKing ? FULL : changed);
    writeRelations(isFirst || view !== orientation(viewer, oldKing) ? FULL : changed);
  }
  return cursor;
}

/** If all has `changed`, the sums start afresh. */
function writePieces(changed: Bitboard): void {
  const update = beginUpdate(changed === FULL);
  if (changed !== FULL) listPieces(before.position, changed, Change.Went);
  listPieces(now.position, changed, Change.Came);
  endUpdate(update);
}

function listPieces(position: Position, squares: Bitboard, change: Change): void {
  const king = seen(position.kingOf(viewer));
  for (let rest = squares & position.occupied(); rest !== EMPTY; rest = withoutFirst(rest))
    write(2 * pieceFeature(king, seenPiece(position, first(rest)), seen(first(rest))) + change);
}

function writeRelations(changed: Bitboard): void {
  const update = beginUpdate(changed === FULL);
  if (changed !== FULL) listRelations(before, now, changed, Change.Went);
  listRelations(now, before, changed, Change.Came);
  endUpdate(update);
}

/** Those of one survey that the other lacks. */
function listRelations(survey: Survey, other: Survey, changed: Bitboard, change: Change): void {
  const position = survey.position;
  for (let subjects = survey.subjects; subjects !== EMPTY; subjects = withoutFirst(subjects)) {
    const from = first(subjects);
    const shared = contains(changed, from) ? EMPTY : other.relatives[from] & ~changed;
    for (let rest = survey.relatives[from] & ~shared; rest !== EMPTY; rest = withoutFirst(rest)) {
      const to = first(rest);
      const feature = relationFeature(
        seenPiece(position, from),
        seen(from),
        seenPiece(position, to),
        seen(to),
      );
      if (feature !== NO_FEATURE) write(2 * feature + change);
    }
  }
}

function seen(square: Square): Square {
  return (square ^ view) as Square;
}

function seenPiece(position: Position, square: Square): Piece {
  return (position.pieceAt(square) ^ viewer) as Piece;
}

/** Returns the place of the update's length. */
function beginUpdate(isFresh: boolean): Address {
  write(isFresh ? 1 : 0);
  write(0);
  return cursor - 4;
}

function endUpdate(length: Address): void {
  store32(length, (((cursor - length) as i32) >> 2) - 1);
}

function write(word: i32): void {
  store32(cursor, word);
  cursor += 4;
}
