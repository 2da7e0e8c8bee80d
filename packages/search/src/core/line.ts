// The line of play under search: its position, its evaluation, and the keys that tell a repetition.
import { Position } from "@ferz/board/core";
import { Evaluator } from "@ferz/eval/core";
import { FIFTY_MOVES, isFiftyMoveDraw, isInsufficientMaterial } from "@ferz/movegen/core";
import { destination, MAX_PLY, type Move, min, u64Array } from "@ferz/types/core";
import { NO_PIECE_TO, pieceToOf } from "./context";
import { type Frame, frameAt } from "./frame";

export const position = new Position();
export const evaluator = new Evaluator();

/** The game's last keys, then the line's. */
const keys = u64Array(FIFTY_MOVES + MAX_PLY + 1);
const ROOT = FIFTY_MOVES;

/** Makes `position` the root, with no past. */
export function startLine(): void {
  evaluator.reset(position);
  keys[ROOT] = position.key;
  frameAt(0).reversiblePlies = 0;
}

/** Adds a position from before the root: latest first, and at most a hundred. */
export function addEarlierKey(key: u64): void {
  const root = frameAt(0);
  root.reversiblePlies++;
  keys[ROOT - root.reversiblePlies] = key;
}

export function nextMove(frame: Frame): Move {
  return frame.picker.next(position, frame.context);
}

/** Plays a legal move, and returns the frame it leads to. */
export function enter(frame: Frame, move: Move): Frame {
  position.make(move, frame.undo);
  evaluator.push(frame.undo);
  return descend(
    frame,
    pieceToOf(frame.undo.moved, destination(move)),
    min(frame.reversiblePlies + 1, position.halfmoves),
  );
}

export function leave(frame: Frame): void {
  evaluator.pop();
  position.unmake(frame.undo);
}

export function enterNull(frame: Frame): Frame {
  position.makeNull(frame.undo);
  // No game holds this move, so it cannot help to draw one.
  position.halfmoves--;
  return descend(frame, NO_PIECE_TO, 0);
}

export function leaveNull(frame: Frame): void {
  position.unmakeNull(frame.undo);
}

function descend(frame: Frame, pieceTo: i32, reversiblePlies: i32): Frame {
  const child = frameAt(frame.ply + 1);
  keys[ROOT + child.ply] = position.key;
  child.reversiblePlies = reversiblePlies;
  child.context.follow(frame.context, frameAt(frame.ply - 1).context, pieceTo);
  child.doubleExtensions = frame.doubleExtensions;
  child.earliestNullPly = frame.earliestNullPly;
  child.reduction = 0;
  return child;
}

export function isDrawn(frame: Frame): boolean {
  return isRepetition(frame) || isInsufficientMaterial(position) || isFiftyMoveDraw(position);
}

/** One return to a position of the search will do, as it could be forced again. The game's own need two. */
function isRepetition(frame: Frame): boolean {
  let seenInGame = false;
  for (let back = 4; back <= frame.reversiblePlies; back += 2) {
    if (keys[ROOT + frame.ply - back] !== position.key) continue;
    if (back < frame.ply || seenInGame) return true;
    seenInGame = true;
  }
  return false;
}
