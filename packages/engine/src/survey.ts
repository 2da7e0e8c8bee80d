import { type Survey, surveyTask } from "@ferz/human";
import { budgetFor } from "@ferz/search";
import type { TimedRequest } from "./contract";
import { candidatesOf } from "./search-run";
import { snapshotOfGame } from "./snapshot";
import type { ThreadPool } from "./thread-pool";

/** A survey uses this much of the hash table, whatever its size, and empties it first. */
const TABLE_BYTES = 1 << 18;
/** A survey does not listen for a stop, so it must be brief. */
const MOST_NODES = 150_000;

export function survey(pool: ThreadPool, request: TimedRequest, depth: number): Promise<Survey> {
  const { game, limits, signal, startedAt } = request;
  const { soft, hard } = budgetFor(limits);
  return pool.main.call("survey", {
    snapshot: snapshotOfGame(game),
    task: surveyTask(game, Math.min(depth, (limits.depth ?? Infinity) - 1), candidatesOf(request)),
    table: { start: pool.table.start, bytes: TABLE_BYTES },
    nodes: signal?.aborted ? 0 : Math.min(limits.nodes ?? Infinity, MOST_NODES),
    milliseconds: Math.min(soft, hard) - (performance.now() - startedAt),
  });
}
