import type { Position, Undo } from "@ferz/board/core";
import {
  abs,
  Color,
  clamp,
  countOnes,
  DRAW,
  type I16Array,
  i16Array,
  MAX_PLY,
  type ObjectArray,
  objectArray,
  type Score,
} from "@ferz/types/core";
import { Accumulator } from "./accumulator";
import { HEAD_BITS, HEAD_ONE, inputCount, MAX_WIDTH, outputBucket, TERM_COUNT } from "./features";
import { isWrongBishopDraw } from "./fortress";
import { propagate } from "./head";
import { KNOWN_WIN, matingScore } from "./mating";
import { network } from "./network";
import { countTerms } from "./terms";

/** Whether a rule gave this evaluation: a known win, or a dead draw. The network never gives one. */
export function isKnownResult(evaluation: Score): boolean {
  return evaluation === DRAW || abs(evaluation) >= KNOWN_WIN;
}

/** Follows a line of play, move by move, and evaluates the position at its end. */
export class Evaluator {
  private readonly white: Accumulator = new Accumulator(Color.White);
  private readonly black: Accumulator = new Accumulator(Color.Black);
  private readonly line: ObjectArray<Undo> = objectArray<Undo>(MAX_PLY + 1);
  private readonly inputs: I16Array = i16Array(inputCount(MAX_WIDTH));
  private ply: i32 = 0;

  reset(position: Position): void {
    this.ply = 0;
    // A wider network may have left inputs where `propagate` expects zeros.
    this.inputs.fill(0);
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
    const score = clamp(this.askNetwork(position), 1 - KNOWN_WIN, KNOWN_WIN - 1);
    return score === DRAW ? 1 : score;
  }

  private askNetwork(position: Position): Score {
    const mover = position.turn === Color.White ? this.white : this.black;
    const opponent = position.turn === Color.White ? this.black : this.white;
    const inputs = this.inputs;
    countTerms(position, inputs);
    mover.activate(position, this.line, this.ply, inputs, TERM_COUNT);
    opponent.activate(position, this.line, this.ply, inputs, TERM_COUNT + network.width);

    const head = network.head(outputBucket(countOnes(position.occupied())));
    const output = propagate(head, inputs, network.width) >> HEAD_BITS;
    return (output * network.scale + (HEAD_ONE >> 1)) >> HEAD_BITS;
  }
}
