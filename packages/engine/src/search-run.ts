import { legalMoves } from "@ferz/movegen";
import { budgetFor, elect, type Report, type Task } from "@ferz/search";
import { DRAW, type Move, matedIn } from "@ferz/types";
import { onAbort } from "./abort";
import {
  DEFAULT_SYZYGY,
  type SearchListener,
  type SearchRequest,
  type SearchResult,
  type TimedRequest,
} from "./contract";
import type { SearchEvent } from "./search-worker";
import { type Snapshot, snapshotOfGame } from "./snapshot";
import type { ProbePlan } from "./tablebases";
import type { ThreadPool } from "./thread-pool";

const RANKING_CLOCK_SHARE = 1 / 4;

export function candidatesOf({ game, searchMoves = [] }: SearchRequest): Move[] {
  const legal = legalMoves(game.position);
  const chosen = legal.filter((move) => searchMoves.includes(move));
  return chosen.length > 0 ? chosen : legal;
}

/** One search, from the request to the result. */
export class SearchRun {
  private latest: Report | undefined;

  constructor(
    private readonly pool: ThreadPool,
    private readonly request: TimedRequest,
    private readonly listener: SearchListener,
  ) {}

  /** `prepare` readies the pool. If that fails, there is still a legal move. */
  async run(prepare: () => Promise<void>): Promise<SearchResult> {
    const { signal } = this.request;
    const candidates = candidatesOf(this.request);
    let fault: string | undefined;
    try {
      await prepare();
      if (candidates.length > 0) await this.steered(() => this.search(candidates));
    } catch (error) {
      if (this.pool.source.sharesMemory || !signal?.aborted) fault = (error as Error).message;
    }
    const report = this.latest ?? this.publish(this.unsearched(candidates));
    return fault === undefined ? { report } : { report, fault };
  }

  /** Passes the request's signals on to the threads, for as long as the search lasts. */
  private async steered(search: () => Promise<void>): Promise<void> {
    const { signal, ponder } = this.request;
    const { signals, sharesMemory } = this.pool.source;
    signals.pondering = ponder !== undefined;
    const releases = [
      onAbort(ponder, () => {
        signals.pondering = false;
      }),
      onAbort(signal, () => {
        if (sharesMemory) signals.stopped = true;
        else void this.pool.endThreads();
      }),
    ];
    try {
      await search();
    } finally {
      for (const release of releases) release();
      signals.reset();
    }
  }

  private async search(candidates: readonly Move[]): Promise<void> {
    const { pool, request } = this;
    const { limits } = request;
    for (const thread of pool.threads) thread.onEvent = (event) => this.receive(event);
    const snapshot = snapshotOfGame(request.game);
    const probePlan = pool.tablebases.length > 0 ? await this.planProbes(snapshot, candidates) : undefined;

    const task: Task = {
      candidates,
      ranks: probePlan?.root?.ranks,
      lines: Math.max(1, request.lines ?? 1),
      limits: request.signal?.aborted ? { depth: 1 } : limits,
    };
    const parameters = {
      snapshot,
      probePlan,
      table: pool.table,
      age: pool.age++,
      threads: pool.threads.length,
      waited: performance.now() - this.request.startedAt,
    };

    // Lazy SMP: the helpers search the same position, and share the hash table and the correction history.
    const outcomes = await Promise.allSettled(
      pool.threads.map((thread, index) =>
        thread
          .call("search", {
            ...parameters,
            task: index === 0 ? task : { ...task, lines: 1, limits: { nodes: limits.nodes } },
          })
          .finally(() => {
            if (index === 0) pool.source.signals.stopped = true;
          }),
      ),
    );
    const [main, ...helpers] = outcomes.map((outcome) => {
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    });
    // A helper has only one line, and no set depth.
    if (main && task.lines === 1 && task.limits.depth === undefined) this.takeVote(main, helpers);
  }

  private takeVote(main: Report, helpers: readonly (Report | undefined)[]): void {
    const winner = elect([main, ...helpers.filter((report) => report !== undefined)]);
    const { depth, selectiveDepth, lines } = winner;
    if (winner !== main) this.publish({ ...main, depth, selectiveDepth, lines });
  }

  /** Ranking the root's moves can decide the game, so it may take more than a move's usual share of the clock. */
  private planProbes(snapshot: Snapshot, candidates: readonly Move[]): Promise<ProbePlan | undefined> {
    const { limits, syzygy } = this.request;
    const { clock, moveOverhead = 0 } = limits;
    const allowed = Math.min(
      clock ? RANKING_CLOCK_SHARE * (clock.remaining - moveOverhead) : Infinity,
      budgetFor({ ...limits, clock: undefined }).hard / 2,
    );
    const left = allowed - (performance.now() - this.request.startedAt);
    return this.pool.main.call("planProbes", snapshot, candidates, { ...DEFAULT_SYZYGY, ...syzygy }, left);
  }

  private receive(event: SearchEvent): void {
    if (event.kind === "report") this.publish(event.report);
    else if (event.kind === "warning") this.warn(event.message);
    else this.listener.onRootMove?.(event.move, event.number, event.depth);
  }

  private warn(message: string): void {
    const { warningsGiven } = this.pool;
    if (!this.listener.onWarning || warningsGiven.has(message)) return;
    warningsGiven.add(message);
    this.listener.onWarning(message);
  }

  private publish(report: Report): Report {
    this.latest = report;
    this.listener.onReport?.(report);
    return report;
  }

  /** For a position with no move, or a search that ended before it had one. */
  private unsearched(candidates: readonly Move[]): Report {
    const moves = candidates.slice(0, 1);
    const score = moves.length === 0 && this.request.game.position.inCheck() ? matedIn(0) : DRAW;
    const depth = moves.length;
    return {
      depth,
      selectiveDepth: depth,
      lines: [{ score, bound: "exact", moves }],
      nodes: 0,
      milliseconds: 0,
      hashFull: 0,
    };
  }
}
