import type { Position } from "@ferz/board";
import { legalMoves, positionAfter } from "@ferz/movegen";
import { PERFT_CEILING } from "@ferz/movegen/core";
import { onAbort } from "./abort";
import type { MoveCount, PerftOptions, PerftTask } from "./contract";
import { snapshotOf } from "./snapshot";
import type { ThreadPool } from "./thread-pool";

/** Enough to even out the threads' work. A message for each task would cost more than a small count does. */
const BATCHES_PER_THREAD = 32;

export async function divide(
  pool: ThreadPool,
  position: Position,
  depth: number,
  options: PerftOptions,
): Promise<MoveCount[]> {
  const moves = legalMoves(position);
  const tasks = moves.map((move) => ({ position: positionAfter(position, move), depth: depth - 1 }));
  const counts = await perft(pool, tasks, options);
  return moves.map((move, index) => ({ move, nodes: counts[index] }));
}

/** Each thread takes the next batch of tasks that nobody has counted. */
export async function perft(
  pool: ThreadPool,
  tasks: readonly PerftTask[],
  { bulk = true, hashed = false, signal }: PerftOptions,
): Promise<bigint[]> {
  const batchSize = Math.ceil(tasks.length / (BATCHES_PER_THREAD * pool.threads.length));
  const cache = hashed ? pool.table : { start: 0, bytes: 0 };
  const batches: bigint[][] = [];
  let taken = 0;

  signal?.throwIfAborted();
  // Perft never looks up from its work, so the only way to stop it is to end its threads.
  const release = onAbort(signal, () => {
    for (const thread of pool.threads) void thread.end();
  });
  try {
    if (hashed) await pool.clearTable();
    await Promise.all(
      pool.threads.map(async (thread) => {
        while (taken * batchSize < tasks.length) {
          const index = taken++;
          const batch = tasks
            .slice(index * batchSize, (index + 1) * batchSize)
            .map(({ position, depth }) => ({ snapshot: snapshotOf(position), depth }));
          batches[index] = await thread.call("perft", batch, bulk, cache);
        }
      }),
    );
    if (hashed) await pool.clearTable();
    const counts = batches.flat();
    if (counts.some((nodes) => nodes >= PERFT_CEILING)) {
      throw new RangeError("the count below one move reaches 2^55, which is more than perft can hold");
    }
    return counts;
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    release();
  }
}
