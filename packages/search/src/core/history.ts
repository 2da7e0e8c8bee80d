// How well moves have done so far, seen several ways. It orders moves, and guides pruning and reductions.
import type { Position } from "@ferz/board/core";
import {
  abs,
  type Bitboard,
  type Color,
  contains,
  destination,
  div,
  fromTo,
  type I16Array,
  i16Array,
  type Move,
  origin,
  Role,
} from "@ferz/types/core";
import { type Context, NO_PIECE_TO, PAWN_HASH_COUNT, PIECE_TO_COUNT, pieceToOf } from "./context";
import { tuning } from "./tuning";

const LIMIT = 8192;

/** Moves an entry toward a limit, ever more slowly, so that it never passes it and old news fades. */
export function withBonus(entry: i32, bonus: i32): i32 {
  return entry + bonus - div(entry * abs(bonus), LIMIT);
}

function applyBonus(table: I16Array, index: i32, bonus: i32): void {
  table[index] = withBonus(table[index], bonus);
}

class History {
  /** By side, by whether the move leaves and enters a threatened square, and by origin and destination. */
  private readonly quiets: I16Array = i16Array(2 * 4 * 4096);
  /** By the piece and destination of an earlier move, and of this one. */
  private readonly continuations: I16Array = i16Array((PIECE_TO_COUNT + 1) * PIECE_TO_COUNT);
  /** By where the pawns stand, and by piece and destination. */
  private readonly byPawns: I16Array = i16Array(PAWN_HASH_COUNT * PIECE_TO_COUNT);
  /** By piece, destination and victim. */
  private readonly captures: I16Array = i16Array(PIECE_TO_COUNT * (Role.None + 1));

  clear(): void {
    this.quiets.fill(0);
    this.continuations.fill(0);
    this.byPawns.fill(0);
    this.captures.fill(0);
  }

  /** Between searches: what was good a move ago says less now. */
  age(): void {
    const quiets = this.quiets;
    const kept = 64 - tuning.historyAging;
    for (let i = 0; i < quiets.length; i++) quiets[i] = div(quiets[i] * kept, 64);
  }

  /** @inline */
  ofQuiet(position: Position, context: Context, move: Move): i32 {
    const pieceTo = pieceToOfMove(position, move);
    const continuations = this.continuations;
    const strong =
      this.quiets[quietIndex(position.turn, context.threats.all, move)] +
      continuations[cell(context.lastPieceTo, pieceTo)] +
      continuations[cell(context.ownPieceTo, pieceTo)];
    const weak =
      continuations[cell(context.earlierPieceTo, pieceTo)] +
      continuations[cell(context.earliestPieceTo, pieceTo)] +
      this.byPawns[cell(context.pawnHash, pieceTo)];
    return strong + (weak >> 1);
  }

  ofNoisy(position: Position, move: Move): i32 {
    return this.captures[captureIndex(position, move)];
  }

  updateQuiet(position: Position, context: Context, move: Move, bonus: i32): void {
    const pieceTo = pieceToOfMove(position, move);
    this.updateFromTo(position.turn, context, move, bonus);
    this.updateContinuation(context, pieceTo, bonus);
    this.updateByPawns(context, pieceTo, bonus);
  }

  updateFromTo(turn: Color, context: Context, move: Move, bonus: i32): void {
    applyBonus(this.quiets, quietIndex(turn, context.threats.all, move), bonus);
  }

  updateContinuation(context: Context, pieceTo: i32, bonus: i32): void {
    this.updateAfter(context.lastPieceTo, pieceTo, bonus);
    this.updateAfter(context.ownPieceTo, pieceTo, bonus);
    this.updateAfter(context.earlierPieceTo, pieceTo, div(bonus, 3));
    this.updateAfter(context.earliestPieceTo, pieceTo, div(bonus, 3));
  }

  updateByPawns(context: Context, pieceTo: i32, bonus: i32): void {
    applyBonus(this.byPawns, cell(context.pawnHash, pieceTo), bonus);
  }

  updateNoisy(position: Position, move: Move, bonus: i32): void {
    applyBonus(this.captures, captureIndex(position, move), bonus);
  }

  private updateAfter(earlier: i32, pieceTo: i32, bonus: i32): void {
    if (earlier !== NO_PIECE_TO) applyBonus(this.continuations, cell(earlier, pieceTo), bonus);
  }
}

function cell(row: i32, pieceTo: i32): i32 {
  return row * PIECE_TO_COUNT + pieceTo;
}

function pieceToOfMove(position: Position, move: Move): i32 {
  return pieceToOf(position.pieceAt(origin(move)), destination(move));
}

function quietIndex(turn: Color, threats: Bitboard, move: Move): i32 {
  const danger = (contains(threats, origin(move)) ? 2 : 0) + (contains(threats, destination(move)) ? 1 : 0);
  return (turn * 4 + danger) * 4096 + fromTo(move);
}

function captureIndex(position: Position, move: Move): i32 {
  return pieceToOfMove(position, move) * (Role.None + 1) + position.victimOf(move);
}

export const history = new History();
