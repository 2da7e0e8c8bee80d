import type { Position, Undo } from "@ferz/board/core";
import {
  abs,
  Color,
  clamp,
  countOnes,
  DRAW,
  div,
  MAX_PLY,
  type ObjectArray,
  objectArray,
  type Score,
} from "@ferz/types/core";
import { Accumulator } from "./accumulator";
import { HIDDEN_ONE, OUTPUT_ONE, outputBucket } from "./features";
import { isWrongBishopDraw } from "./fortress";
import { KNOWN_WIN, matingScore } from "./mating";
import { network } from "./network";

/** Far past any score, and small enough to be turned into centipawns within 32 bits. */
const LARGEST_OUTPUT = 1 << 22;

/** Whether a rule gave this evaluation: a known win, or a dead draw. The network's rare zero passes for one too. */
export function isKnownResult(evaluation: Score): boolean {
  return evaluation === DRAW || abs(evaluation) >= KNOWN_WIN;
}

/** Follows a line of play, move by move, and evaluates the position at its end. */
export class Evaluator {
  private readonly white: Accumulator = new Accumulator(Color.White);
  private readonly black: Accumulator = new Accumulator(Color.Black);
  private readonly line: ObjectArray<Undo> = objectArray<Undo>(MAX_PLY + 1);
  private ply: i32 = 0;

  reset(position: Position): void {
    this.ply = 0;
    this.white.reset(position);
    this.black.reset(position);
  }

  /** A cheaper `reset`, for a position near the last, with the same network. */
  moveRoot(position: Position): void {
    this.ply = 0;
    this.white.rebuild(position, 0);
    this.black.rebuild(position, 0);
  }

  /** Call it after each `make`, but not for a null move. `undo` must stay as it is until the `pop`. */
  push(undo: Undo): void {
    const ply = ++this.ply;
    this.line[ply] = undo;
    this.white.outdate(ply);
    this.black.outdate(ply);
  }

  pop(): void {
    this.ply--;
  }

  /** In centipawns, for the side to move. */
  evaluate(position: Position): Score {
    const mating = matingScore(position);
    if (mating !== 0) return mating;
    if (isWrongBishopDraw(position)) return DRAW;
    return clamp(this.askNetwork(position), 1 - KNOWN_WIN, KNOWN_WIN - 1);
  }

  private askNetwork(position: Position): Score {
    const mover = position.turn === Color.White ? this.white : this.black;
    const waiter = position.turn === Color.White ? this.black : this.white;

    // Squaring left each view's share one factor of `HIDDEN_ONE` too large.
    const bucket = outputBucket(countOnes(position.occupied()));
    const output =
      div(mover.output(position, this.line, this.ply, network.moverWeights(bucket)), HIDDEN_ONE) +
      div(waiter.output(position, this.line, this.ply, network.waiterWeights(bucket)), HIDDEN_ONE) +
      clamp(network.outputBias(bucket), -LARGEST_OUTPUT, LARGEST_OUTPUT);
    return div(clamp(output, -LARGEST_OUTPUT, LARGEST_OUTPUT) * network.scale, HIDDEN_ONE * OUTPUT_ONE);
  }
}
