// A small network that gives each move its appeal: the logarithm of its odds of being played.
// It only adds and multiplies, which every machine does alike. tools/train/src/native/human.c is its gradient.
import type { Book } from "./book";
import type { Inputs } from "./inputs";

export const HIDDEN = 64;
export const SECOND = 32;

export interface Weights {
  /** `HIDDEN` for each row. A move's hidden layer is the sum of its rows and the position's, cut off at zero. */
  readonly rows: Float32Array;
  /** The position's rows also scale that layer, by one plus the sum of these. */
  readonly gates: Float32Array;
  /** `SECOND` for each hidden neuron, and then the biases. */
  readonly second: Float32Array;
  readonly output: Float32Array;
}

export interface Model extends Weights {
  readonly book: Book;
}

/** In the order of the file, and of the trainer's memory. */
export const sizesFor = (rowCount: number): Record<keyof Weights, number> => ({
  rows: rowCount * HIDDEN,
  gates: rowCount * HIDDEN,
  second: (HIDDEN + 1) * SECOND,
  output: SECOND,
});

function addRow(sums: Float64Array, weights: Float32Array, row: number, factor: number): void {
  const start = row * sums.length;
  for (let i = 0; i < sums.length; i++) sums[i] += weights[start + i] * factor;
}

export function appealsOf(weights: Weights, { shared, byMove, moveCount }: Inputs): number[] {
  const [base, gate] = [new Float64Array(HIDDEN), new Float64Array(HIDDEN).fill(1)];
  for (const row of shared) {
    addRow(base, weights.rows, row, 1);
    addRow(gate, weights.gates, row, 1);
  }
  const [hidden, second] = [new Float64Array(HIDDEN), new Float64Array(SECOND)];
  const length = byMove.length / moveCount;
  return Array.from({ length: moveCount }, (_, move) => {
    hidden.set(base);
    for (let i = 0; i < length; i++) addRow(hidden, weights.rows, byMove[move * length + i], 1);
    addRow(second.fill(0), weights.second, HIDDEN, 1);
    for (let i = 0; i < HIDDEN; i++)
      if (hidden[i] > 0) addRow(second, weights.second, i, hidden[i] * gate[i]);
    return second.reduce((appeal, value, i) => appeal + Math.max(value, 0) * weights.output[i], 0);
  });
}
