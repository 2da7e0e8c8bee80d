// How well moves have done so far, seen several ways. It orders moves, and guides pruning and reductions.
import type { Position } from "@ferz/board/core";
import { Checks, type MoveList } from "@ferz/movegen/core";
import {
  abs,
  type Bitboard,
  type Color,
  contains,
  destination,
  div,
  type I16Array,
  i16Array,
  type Move,
  origin,
  PIECE_COUNT,
  type Piece,
  packMove,
  Role,
  route,
  type Square,
} from "@ferz/types/core";

const LIMIT = 8192;
const PIECE_TO_COUNT = PIECE_COUNT * 64;

/** Stands for a null move, and for the moves before the root. */
export const NO_PIECE_TO = PIECE_TO_COUNT;

/** A piece and the square it goes to, as one number. */
export function pieceToOf(piece: Piece, to: Square): i32 {
  return piece * 64 + to;
}

/** Moves an entry toward a limit, ever more slowly, so that it never passes it and old news fades. */
export function applyBonus(table: I16Array, index: i32, bonus: i32): void {
  table[index] += bonus - div(table[index] * abs(bonus), LIMIT);
}

/** What a move is judged by, besides the move itself. */
export class Context {
  threats: Bitboard = 0n;
  readonly checks: Checks = new Checks();
  /** The opponent's last move, and our own two before it, each as a piece and its destination. */
  lastPieceTo: i32 = NO_PIECE_TO;
  ownPieceTo: i32 = NO_PIECE_TO;
  earlierPieceTo: i32 = NO_PIECE_TO;
}

class History {
  /** By side, by whether the move leaves and enters a threatened square, and by route. */
  private readonly quiets: I16Array = i16Array(2 * 4 * 4096);
  /** By the piece and destination of an earlier move, and of this one. */
  private readonly continuations: I16Array = i16Array((PIECE_TO_COUNT + 1) * PIECE_TO_COUNT);
  /** By piece, destination and victim. */
  private readonly captures: I16Array = i16Array(PIECE_TO_COUNT * (Role.None + 1));

  clear(): void {
    this.quiets.fill(0);
    this.continuations.fill(0);
    this.captures.fill(0);
  }

  /** @inline */
  ofQuiet(position: Position, context: Context, move: Move): i32 {
    const pieceTo = pieceToOfMove(position, move);
    return (
      this.quiets[quietIndex(position.turn, context.threats, move)] +
      this.continuations[context.lastPieceTo * PIECE_TO_COUNT + pieceTo] +
      this.continuations[context.ownPieceTo * PIECE_TO_COUNT + pieceTo] +
      (this.continuations[context.earlierPieceTo * PIECE_TO_COUNT + pieceTo] >> 1)
    );
  }

  /** Packs each move from `start` on with its `ofQuiet`. One loop spares many loads. */
  scoreQuiets(position: Position, context: Context, list: MoveList, start: i32): void {
    const quiets = this.quiets;
    const continuations = this.continuations;
    const moves = list.moves;
    const turn = position.turn;
    const threats = context.threats;
    const lastRow = context.lastPieceTo * PIECE_TO_COUNT;
    const ownRow = context.ownPieceTo * PIECE_TO_COUNT;
    const earlierRow = context.earlierPieceTo * PIECE_TO_COUNT;
    for (let i = start, end = list.length; i < end; i++) {
      const move = moves[i] as Move;
      const pieceTo = pieceToOfMove(position, move);
      const score =
        quiets[quietIndex(turn, threats, move)] +
        continuations[lastRow + pieceTo] +
        continuations[ownRow + pieceTo] +
        (continuations[earlierRow + pieceTo] >> 1);
      moves[i] = packMove(move, score);
    }
  }

  ofNoisy(position: Position, move: Move): i32 {
    return this.captures[captureIndex(position, move)];
  }

  updateQuiet(position: Position, context: Context, move: Move, bonus: i32): void {
    this.updateRoute(position.turn, context, move, bonus);
    this.updateContinuation(context, pieceToOfMove(position, move), bonus);
  }

  updateRoute(turn: Color, context: Context, move: Move, bonus: i32): void {
    applyBonus(this.quiets, quietIndex(turn, context.threats, move), bonus);
  }

  updateContinuation(context: Context, pieceTo: i32, bonus: i32): void {
    if (context.lastPieceTo !== NO_PIECE_TO)
      applyBonus(this.continuations, context.lastPieceTo * PIECE_TO_COUNT + pieceTo, bonus);
    if (context.ownPieceTo !== NO_PIECE_TO)
      applyBonus(this.continuations, context.ownPieceTo * PIECE_TO_COUNT + pieceTo, bonus);
    if (context.earlierPieceTo !== NO_PIECE_TO)
      applyBonus(this.continuations, context.earlierPieceTo * PIECE_TO_COUNT + pieceTo, bonus >> 1);
  }

  updateNoisy(position: Position, move: Move, bonus: i32): void {
    applyBonus(this.captures, captureIndex(position, move), bonus);
  }
}

function pieceToOfMove(position: Position, move: Move): i32 {
  return pieceToOf(position.pieceAt(origin(move)), destination(move));
}

function quietIndex(turn: Color, threats: Bitboard, move: Move): i32 {
  const danger = (contains(threats, origin(move)) ? 2 : 0) + (contains(threats, destination(move)) ? 1 : 0);
  return (turn * 4 + danger) * 4096 + route(move);
}

function captureIndex(position: Position, move: Move): i32 {
  return pieceToOfMove(position, move) * (Role.None + 1) + position.victimOf(move);
}

export const history = new History();
