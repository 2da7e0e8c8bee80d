import type { Position } from "@ferz/board/core";
import { applyDenseBlock, applySparseBlock, BLOCK_OUTPUTS } from "@ferz/eval/core";
import {
  type Address,
  abs,
  Color,
  clamp,
  countOnes,
  div,
  type I16Array,
  type I32Array,
  i16Array,
  i32Array,
  min,
  type Score,
} from "@ferz/types/core";
import { TeacherAccumulator } from "./accumulator";
import { SECOND_LAYER, SMALL_BLOCK_BYTES, SMALL_WIDTH, stackAt, THIRD_LAYER, WIDTH } from "./layout";

/** What 1.0 is stored as in an activation. A weight has `WEIGHT_BITS` binary places. */
const ONE = 127;
const WEIGHT_BITS = 6;
/** The network's output is in sixteenths of Stockfish's own unit, and it prints 361 of those as a pawn. */
const OUTPUT_STEPS = 16;
const UNITS_PER_PAWN = 361;
/** The first layer's last output skips the other layers. Its 1.0 is 600 units. */
const SKIPPING = BLOCK_OUTPUTS - 1;
const SKIPPING_UNITS = 600;

/** Evaluates any position of up to 32 pieces, and fastest when it is like the one before. */
export class Teacher {
  private start: Address = 0;
  private readonly white: TeacherAccumulator = new TeacherAccumulator(Color.White);
  private readonly black: TeacherAccumulator = new TeacherAccumulator(Color.Black);
  private readonly products: I16Array = i16Array(WIDTH);
  private readonly outputs: I32Array = i32Array(SMALL_WIDTH);
  private readonly activations: I16Array = i16Array(SMALL_WIDTH);

  attach(start: Address): void {
    this.start = start;
  }

  /** In centipawns, for the side to move: what Stockfish's `eval` prints as "NNUE evaluation". */
  evaluate(position: Position): Score {
    const stack = (countOnes(position.occupied()) - 1) >> 2;
    const mover = position.turn === Color.White ? this.white : this.black;
    const waiter = position.turn === Color.White ? this.black : this.white;
    const ours = mover.activate(this.start, position, stack, this.products, 0);
    const theirs = waiter.activate(this.start, position, stack, this.products, WIDTH >> 1);

    const units = div(div(ours - theirs, 2) + this.propagate(stackAt(this.start, stack)), OUTPUT_STEPS);
    const rounded = div(200 * abs(units) + UNITS_PER_PAWN, 2 * UNITS_PER_PAWN);
    return units < 0 ? -rounded : rounded;
  }

  private propagate(stack: Address): i32 {
    const outputs = this.outputs;
    const activations = this.activations;
    applySparseBlock(outputs, 0, this.products, WIDTH, stack);
    const skipping = div(outputs[SKIPPING] * SKIPPING_UNITS, (ONE << WEIGHT_BITS) >> 4);
    for (let i = 0; i < SKIPPING; i++) {
      activations[i] = squared(outputs[i]);
      activations[SKIPPING + i] = clipped(outputs[i]);
    }
    activations[2 * SKIPPING] = 0;
    activations[2 * SKIPPING + 1] = 0;

    applyDenseBlock(outputs, 0, activations, SMALL_WIDTH, stack + SECOND_LAYER);
    applyDenseBlock(
      outputs,
      BLOCK_OUTPUTS,
      activations,
      SMALL_WIDTH,
      stack + SECOND_LAYER + SMALL_BLOCK_BYTES,
    );
    for (let i = 0; i < SMALL_WIDTH; i++) activations[i] = clipped(outputs[i]);

    applyDenseBlock(outputs, 0, activations, SMALL_WIDTH, stack + THIRD_LAYER);
    return outputs[0] + skipping;
  }
}

function clipped(sum: i32): i32 {
  return clamp(sum >> WEIGHT_BITS, 0, ONE);
}

/** A negative sum counts too. The first limit keeps the square within 32 bits, and lies past the second. */
function squared(sum: i32): i32 {
  const size = min(abs(sum), 1 << 14);
  return min((size * size) >> (2 * WEIGHT_BITS + 7), ONE);
}
