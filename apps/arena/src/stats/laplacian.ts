import type { Pairing } from "../record/schedule";

/** Takes numbers that add up to zero. Only the differences between those that it returns mean anything. */
export type Solver = (target: Float64Array) => Float64Array;

/**
 * Solves Lx = target by Cholesky's method, where L is the Laplacian of the connected graph whose edges are the pairings.
 * A row's leading zeros cost nothing, so it is quickest if neighbours have nearby numbers, as in breadth-first order.
 */
export function laplacianSolver(
  nodes: number,
  pairings: readonly Pairing[],
  weights: readonly number[],
): Solver {
  const starts = Array.from({ length: nodes }, (_, node) => node);
  const ends = pairings.map(({ first, second }) => [Math.min(first, second), Math.max(first, second)]);
  for (const [low, high] of ends) starts[high] = Math.min(starts[high], low);
  // The lower triangle. Each row runs from its start to the diagonal.
  const rows = starts.map((start, node) => new Float64Array(node - start + 1));
  for (const [edge, [low, high]] of ends.entries()) {
    rows[high][low - starts[high]] -= weights[edge];
    for (const node of [low, high]) rows[node][node - starts[node]] += weights[edge];
  }
  // Holds the first node at zero, without which there would be no single solution.
  rows[0][0]++;

  /** Forward substitution, in place. `values` stands for the nodes from `from` up to `to`, and is zero before. */
  function substitute(values: Float64Array, from: number, to: number): void {
    for (let node = from; node < to; node++) {
      const row = rows[node];
      const start = starts[node];
      let rest = values[node - from];
      for (let other = Math.max(from, start); other < node; other++)
        rest -= row[other - start] * values[other - from];
      values[node - from] = rest / row[node - start];
    }
  }

  for (const [node, row] of rows.entries()) {
    substitute(row, starts[node], node);
    const last = row.length - 1;
    row[last] = Math.sqrt(row.subarray(0, last).reduce((rest, entry) => rest - entry ** 2, row[last]));
  }

  return (target) => {
    const x = target.slice();
    substitute(x, 0, nodes);
    for (let node = nodes - 1; node >= 0; node--) {
      const row = rows[node];
      const start = starts[node];
      x[node] /= row[node - start];
      for (let other = start; other < node; other++) x[other] -= row[other - start] * x[node];
    }
    return x;
  };
}
