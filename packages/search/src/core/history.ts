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
const ARRIVALS = PIECE_COUNT * 64;

/** The arrival of a null move, and of the moves before the root. */
export const NO_ARRIVAL = ARRIVALS;

/** A piece and the square it goes to, as one number. */
export function arrivalOf(piece: Piece, to: Square): i32 {
  return piece * 64 + to;
}

/** Moves an entry toward a limit, ever more slowly, so that it never passes it and old news fades. */
export function nudge(table: I16Array, index: i32, bonus: i32): void {
  table[index] += bonus - div(table[index] * abs(bonus), LIMIT);
}

/** What a move is judged by, besides the move itself. */
export class Context {
  threats: Bitboard = 0n;
  readonly checks: Checks = new Checks();
  /** The arrivals of the opponent's last move, and of our own before it. */
  lastArrival: i32 = NO_ARRIVAL;
  ownArrival: i32 = NO_ARRIVAL;
}

class History {
  /** By side, by whether the move leaves and enters a threatened square, and by route. */
  private readonly quiets: I16Array = i16Array(2 * 4 * 4096);
  /** By an earlier move's arrival, and this one's. */
  private readonly continuations: I16Array = i16Array((ARRIVALS + 1) * ARRIVALS);
  /** By arrival and victim. */
  private readonly captures: I16Array = i16Array(ARRIVALS * (Role.None + 1));

  clear(): void {
    this.quiets.fill(0);
    this.continuations.fill(0);
    this.captures.fill(0);
  }

  /** @inline */
  ofQuiet(position: Position, context: Context, move: Move): i32 {
    const arrival = arrivalOfMove(position, move);
    return (
      this.quiets[quietIndex(position.turn, context.threats, move)] +
      this.continuations[context.lastArrival * ARRIVALS + arrival] +
      this.continuations[context.ownArrival * ARRIVALS + arrival]
    );
  }

  /** Packs each move from `start` on with its `ofQuiet`. One loop spares many loads. */
  scoreQuiets(position: Position, context: Context, list: MoveList, start: i32): void {
    const quiets = this.quiets;
    const continuations = this.continuations;
    const moves = list.moves;
    const turn = position.turn;
    const threats = context.threats;
    const lastRow = context.lastArrival * ARRIVALS;
    const ownRow = context.ownArrival * ARRIVALS;
    for (let i = start, end = list.length; i < end; i++) {
      const move = moves[i] as Move;
      const arrival = arrivalOfMove(position, move);
      const score =
        quiets[quietIndex(turn, threats, move)] +
        continuations[lastRow + arrival] +
        continuations[ownRow + arrival];
      moves[i] = packMove(move, score);
    }
  }

  ofNoisy(position: Position, move: Move): i32 {
    return this.captures[captureIndex(position, move)];
  }

  rewardQuiet(position: Position, context: Context, move: Move, bonus: i32): void {
    nudge(this.quiets, quietIndex(position.turn, context.threats, move), bonus);
    this.rewardContinuation(context, arrivalOfMove(position, move), bonus);
  }

  rewardContinuation(context: Context, arrival: i32, bonus: i32): void {
    if (context.lastArrival !== NO_ARRIVAL)
      nudge(this.continuations, context.lastArrival * ARRIVALS + arrival, bonus);
    if (context.ownArrival !== NO_ARRIVAL)
      nudge(this.continuations, context.ownArrival * ARRIVALS + arrival, bonus);
  }

  rewardNoisy(position: Position, move: Move, bonus: i32): void {
    nudge(this.captures, captureIndex(position, move), bonus);
  }
}

function arrivalOfMove(position: Position, move: Move): i32 {
  return arrivalOf(position.pieceAt(origin(move)), destination(move));
}

function quietIndex(turn: Color, threats: Bitboard, move: Move): i32 {
  const danger = (contains(threats, origin(move)) ? 2 : 0) + (contains(threats, destination(move)) ? 1 : 0);
  return (turn * 4 + danger) * 4096 + route(move);
}

function captureIndex(position: Position, move: Move): i32 {
  return arrivalOfMove(position, move) * (Role.None + 1) + position.victimOf(move);
}

export const history = new History();
