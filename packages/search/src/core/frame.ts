import { Undo } from "@ferz/board/core";
import { MoveList } from "@ferz/movegen/core";
import {
  type I16Array,
  i16Array,
  MAX_PLY,
  type Move,
  NO_MOVE,
  NO_SCORE,
  objectArray,
  type Score,
  unpackMove,
} from "@ferz/types/core";
import { Context } from "./context";
import { Entry } from "./hash-table";
import { MovePicker } from "./move-picker";

/** What a node is expected to do. */
export enum NodeKind {
  /** Find an exact score, and the line behind it. */
  Pv,
  /** Fail high. */
  Cut,
  /** Fail low. */
  All,
}

/** A principal variation. */
export class Variation {
  length: i32 = 0;
  private readonly moves: I16Array = i16Array(MAX_PLY);

  at(index: i32): Move {
    return unpackMove(this.moves[index]);
  }

  assign(first: Move, rest: Variation): void {
    this.moves[0] = first;
    for (let i = 0; i < rest.length; i++) this.moves[i + 1] = rest.moves[i];
    this.length = rest.length + 1;
  }
}

/**
 * The working space of the node at one ply. A node may search its own frame again, to verify a null move or to
 * test for a singular extension. That overwrites `picker`, `tried`, `movesSeen`, `bestMove`, `variation` and `undo`.
 * The other fields survive. A node that hands its frame to the quiescence search keeps nothing, and returns its result.
 */
export class Frame {
  readonly ply: i32;
  readonly entry: Entry = new Entry();
  readonly context: Context = new Context();
  readonly picker: MovePicker = new MovePicker();
  /** The moves that were searched and failed low. */
  readonly tried: MoveList = new MoveList();
  /** Of the move being searched. */
  readonly undo: Undo = new Undo();
  readonly variation: Variation = new Variation();

  /** Static and corrected, or `NO_SCORE` in check. */
  evaluation: Score = NO_SCORE;
  /** By how much the evaluation was corrected, which tells how little it can be trusted. */
  correctionSize: Score = 0;
  /** The evaluation, or the remembered score where that says more. */
  estimate: Score = NO_SCORE;
  /** The evaluation is higher than at our last turn. */
  improving: boolean = false;
  bestMove: Move = NO_MOVE;
  /** The place of the move being searched, from 1. Pruned moves count, and a null move is 0. */
  movesSeen: i32 = 0;
  /** How many siblings failed high. */
  cutoffs: i32 = 0;
  /** By how many plies the move that led here was reduced. */
  reduction: i32 = 0;
  /** On the way from the root. */
  doubleExtensions: i32 = 0;
  /** While a null move is being verified, no other is tried before this ply. */
  earliestNullPly: i32 = 0;
  /** Plies since the last capture, pawn move or null move: how far back a repetition can lie. */
  reversiblePlies: i32 = 0;

  constructor(ply: i32) {
    this.ply = ply;
  }
}

/** Spare frames at both ends let every node look four plies up and down. */
const SPARE = 4;
const FRAMES = objectArray<Frame>(MAX_PLY + 1 + 2 * SPARE);
for (let i = 0; i < FRAMES.length; i++) FRAMES[i] = new Frame(i - SPARE);

export function frameAt(ply: i32): Frame {
  return FRAMES[ply + SPARE];
}
