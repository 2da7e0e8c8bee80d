import { captureSquare, type Position, type Undo } from "@ferz/board/core";
import {
  Color,
  castledKing,
  castledRook,
  clamp,
  colorOf,
  countOnes,
  destination,
  div,
  EMPTY,
  first,
  type I32Array,
  i32Array,
  kindOf,
  MAX_PLY,
  MoveKind,
  min,
  NO_PIECE,
  origin,
  pieceOf,
  Role,
  type Score,
  withoutFirst,
} from "@ferz/types/core";
import { KNOWN_WIN, matingScore } from "./mating";
import { endgameOf, middlegameOf, pieceSquareValue } from "./piece-square";

const OPENING_PHASE = 24;
const TEMPO = 10;

/** Follows a line of play, move by move, and evaluates the position at its end. */
export class Evaluator {
  private readonly totals: I32Array = i32Array(MAX_PLY + 1);
  private ply: i32 = 0;

  reset(position: Position): void {
    let total = 0;
    for (let rest = position.occupied(); rest !== EMPTY; rest = withoutFirst(rest)) {
      total += pieceSquareValue(position.pieceAt(first(rest)), first(rest));
    }
    this.ply = 0;
    this.totals[0] = total;
  }

  /** Call it after each `make`, but not for a null move. */
  push(position: Position, undo: Undo): void {
    const move = undo.move;
    const to = destination(move);
    let total = this.totals[this.ply] - pieceSquareValue(undo.moved, origin(move));
    if (kindOf(move) === MoveKind.Castle) {
      const rook = pieceOf(colorOf(undo.moved), Role.Rook);
      total += pieceSquareValue(undo.moved, castledKing(move));
      total += pieceSquareValue(rook, castledRook(move)) - pieceSquareValue(rook, to);
    } else {
      total += pieceSquareValue(position.pieceAt(to), to);
      if (undo.captured !== NO_PIECE) total -= pieceSquareValue(undo.captured, captureSquare(move));
    }
    this.totals[++this.ply] = total;
  }

  pop(): void {
    this.ply--;
  }

  /** In centipawns, for the side to move. */
  evaluate(position: Position): Score {
    const mating = matingScore(position);
    if (mating !== 0) return mating;

    const total = this.totals[this.ply];
    const phase = phaseOf(position);
    const forWhite = div(
      middlegameOf(total) * phase + endgameOf(total) * (OPENING_PHASE - phase),
      OPENING_PHASE,
    );
    return clamp(
      TEMPO + (position.turn === Color.White ? forWhite : -forWhite),
      1 - KNOWN_WIN,
      KNOWN_WIN - 1,
    );
  }
}

function phaseOf(position: Position): i32 {
  const minors = countOnes(position.byRole(Role.Knight) | position.byRole(Role.Bishop));
  return min(
    OPENING_PHASE,
    minors + 2 * countOnes(position.byRole(Role.Rook)) + 4 * countOnes(position.byRole(Role.Queen)),
  );
}
