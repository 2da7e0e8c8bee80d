// Tells native/teacher.c how the teacher's inputs change from one position to the next.
import type { Position } from "@ferz/board/core";
import { orientation } from "@ferz/eval/core";
import {
  type Address,
  type Bitboard,
  Color,
  countOnes,
  EMPTY,
  FULL,
  first,
  type Piece,
  type Square,
  store32,
  withoutFirst,
} from "@ferz/types/core";
import { Change, changedSquares } from "../difference";
import { NO_FEATURE, pieceFeature } from "./features";
import { MAX_RELATIONS, Relations, Survey } from "./relations";

/** All of the men and their relations may go and come anew, in both views. */
export const MAX_UPDATE_BYTES = 4 * (10 + 2 * 2 * (32 + MAX_RELATIONS));

let before = new Survey();
let now = new Survey();
const differences = new Relations();
const everything = new Relations();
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
  if (!isFirst) differences.listChanges(before, now, changed);
  everything.length = 0;
  for (viewer = Color.White; viewer <= Color.Black; viewer++) {
    const king = now.position.kingOf(viewer);
    const oldKing = before.position.kingOf(viewer);
    view = orientation(viewer, king);
    writePieces(isFirst || king !== oldKing ? FULL : changed);
    writeRelations(isFirst || view !== orientation(viewer, oldKing));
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
  const king = (position.kingOf(viewer) ^ view) as Square;
  for (let rest = squares & position.occupied(); rest !== EMPTY; rest = withoutFirst(rest)) {
    const piece = (position.pieceAt(first(rest)) ^ viewer) as Piece;
    write(2 * pieceFeature(king, piece, (first(rest) ^ view) as Square) + change);
  }
}

function writeRelations(isFresh: boolean): void {
  if (isFresh && everything.length === 0) everything.listAll(now);
  const relations = isFresh ? everything : differences;
  const update = beginUpdate(isFresh);
  for (let i = 0; i < relations.length; i++) {
    const feature = relations.featureAt(i, viewer, view);
    if (feature !== NO_FEATURE) write(2 * feature + relations.changeAt(i));
  }
  endUpdate(update);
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
