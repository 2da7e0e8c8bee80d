import { formatFen } from "@ferz/board";
import { startProgress } from "@ferz/command/progress";
import type { PerftCase } from "./cases";

export interface Mismatch {
  readonly line: number;
  readonly fen: string;
  readonly depth: number;
  readonly expected: bigint;
  readonly counted: bigint;
}

export interface Tally {
  /** The cases that were counted. */
  readonly checked: readonly PerftCase[];
  readonly nodes: bigint;
  readonly milliseconds: number;
  readonly mismatches: readonly Mismatch[];
}

/** Compares the file's counts with those made, which come in the same order and may end early. */
export async function tallyCounts(
  cases: readonly PerftCase[],
  counts: AsyncIterable<bigint>,
): Promise<Tally> {
  const progress = startProgress(cases.length, "counts");
  const started = performance.now();
  const mismatches: Mismatch[] = [];
  let [done, nodes] = [0, 0n];
  try {
    for await (const counted of counts) {
      const { line, position, depth, nodes: expected } = cases[done++];
      if (counted !== expected) mismatches.push({ line, fen: formatFen(position), depth, expected, counted });
      nodes += counted;
      progress.update(done, `${mismatches.length} wrong`);
    }
  } finally {
    progress.stop();
  }
  const milliseconds = Math.round(performance.now() - started);
  return { checked: cases.slice(0, done), nodes, milliseconds, mismatches };
}
