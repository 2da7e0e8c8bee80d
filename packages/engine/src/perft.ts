import type { Position } from "@ferz/board";
import { legalMoves, positionAfter } from "@ferz/movegen";
import { PERFT_CEILING } from "@ferz/movegen/core";
import type { MoveCount, PerftOptions } from "./contract";
import { snapshotOf } from "./snapshot";
import type { ThreadPool } from "./thread-pool";

/** Each thread takes the next move that nobody has counted. */
export async function divide(
  pool: ThreadPool,
  position: Position,
  depth: number,
  { bulk = true, hashed = false, signal }: PerftOptions,
): Promise<MoveCount[]> {
  const counts = legalMoves(position).map((move) => ({ move, nodes: 0n }));
  const uncounted = counts.values();
  const cache = hashed ? pool.table : { start: 0, bytes: 0 };
  // Perft never looks up from its work, so the only way to stop it is to end its threads.
  const abort = (): void => {
    for (const thread of pool.threads) void thread.end();
  };

  signal?.throwIfAborted();
  signal?.addEventListener("abort", abort);
  try {
    if (hashed) await pool.clearTable();
    await Promise.all(
      pool.threads.map(async (thread) => {
        for (const count of uncounted) {
          count.nodes = await thread.call(
            "perft",
            snapshotOf(positionAfter(position, count.move)),
            depth - 1,
            bulk,
            cache,
          );
        }
      }),
    );
    if (hashed) await pool.clearTable();
    if (counts.some(({ nodes }) => nodes >= PERFT_CEILING)) {
      throw new RangeError("the count below one move reaches 2^55, which is more than perft can hold");
    }
    return counts;
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}
