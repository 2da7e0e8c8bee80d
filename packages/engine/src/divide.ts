import type { Position } from "@ferz/board";
import { legalMoves, positionAfter } from "@ferz/movegen";
import { PERFT_CEILING } from "@ferz/movegen/core";
import type { MoveCount, PerftOptions } from "./contract";
import type { Crew } from "./crew";
import { snapshotOf } from "./snapshot";

/** Each thread takes the next move that nobody has counted. */
export async function divide(
  crew: Crew,
  position: Position,
  depth: number,
  { bulk = true, hashed = false, signal }: PerftOptions,
): Promise<MoveCount[]> {
  const counts = legalMoves(position).map((move) => ({ move, nodes: 0n }));
  const uncounted = counts.values();
  const cache = hashed ? crew.table : { start: 0, bytes: 0 };
  // Perft never looks up from its work, so the only way to stop it is to end its threads.
  const abort = (): void => {
    for (const thread of crew.threads) void thread.end();
  };

  signal?.throwIfAborted();
  signal?.addEventListener("abort", abort);
  try {
    if (hashed) await crew.clearTable();
    await Promise.all(
      crew.threads.map(async (thread) => {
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
    if (hashed) await crew.clearTable();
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
