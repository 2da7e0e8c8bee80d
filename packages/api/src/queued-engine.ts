// The heavy half of `createEngine`: importing it brings in the WebAssembly module and the network.
import {
  type Engine as InnerEngine,
  limitedTo,
  MAX_ELO,
  MAX_HASH_MB,
  MAX_LINES,
  MAX_THREADS,
  type Report,
  type RunningSearch,
  type SearchResult,
  startEngine,
} from "@ferz/engine";
import { countLegalMoves } from "@ferz/movegen";
import { MAX_PLY } from "@ferz/types";
import { analysisOf } from "./analysis";
import { publicMove } from "./names";
import { gameOf } from "./state";
import type {
  Analysis,
  AnalysisOptions,
  ChooseOptions,
  Difficulty,
  EngineOptions,
  GameState,
  Move,
} from "./types";

const RATINGS = new Map<Difficulty, number>([
  ["easy", 800],
  ["medium", 1400],
  ["hard", 2000],
  ["max", Infinity],
]);
const FULL_STRENGTH_MS = 1000;

type Search = Omit<RunningSearch, "ponderHit">;

/** Runs requests one at a time, in the order asked, and lets each be cancelled while it waits. */
export class QueuedEngine {
  private readonly cancellers = new Set<() => void>();
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly engine: InnerEngine,
    private readonly disposal: AbortSignal,
    private readonly onWarning: (message: string) => void,
  ) {}

  static async start(options: EngineOptions, disposal: AbortSignal): Promise<QueuedEngine> {
    const { hashMb, threads, syzygyPath, onWarning = console.warn } = options;
    checkCount("hashMb", hashMb, MAX_HASH_MB);
    checkCount("threads", threads, MAX_THREADS);
    const engine = startEngine({ hashMb, threads });
    if (syzygyPath) {
      const { wdlFiles, faults } = await engine.setSyzygyPath(syzygyPath);
      if (wdlFiles === 0) {
        await engine.dispose();
        throw new Error([`no tablebases were found in ${syzygyPath}`, ...faults].join("; "));
      }
      for (const fault of faults) onWarning(fault);
    }
    return new QueuedEngine(engine, disposal, onWarning);
  }

  async *analyse(state: GameState, options: AnalysisOptions): AsyncGenerator<Analysis> {
    const { depth, nodes, moveTime, lines, signal } = options;
    checkCount("depth", depth, MAX_PLY);
    checkCount("nodes", nodes, Number.MAX_SAFE_INTEGER);
    checkCount("moveTime", moveTime && Math.ceil(moveTime), Number.MAX_SAFE_INTEGER);
    checkCount("lines", lines, MAX_LINES);
    const game = gameOf(state);
    if (this.isCancelled(signal)) return;

    let unread: Report | undefined;
    let ending: SearchResult | undefined;
    let wake = (): void => {};
    const onReport = (report: Report): void => {
      if (report.lines[0].bound !== "exact") return;
      unread = report;
      wake();
    };
    const search = this.inTurn(() =>
      this.engine.search(
        { game, limits: { depth, nodes, moveTime }, lines },
        { onReport, onWarning: this.onWarning },
      ),
    );
    search.result.then((result) => {
      ending = result;
      wake();
    });
    const release = this.stopOnCancel(search, signal, () => wake());

    try {
      let read: Report | undefined;
      while (!this.isCancelled(signal)) {
        if (ending?.fault) throw new Error(ending.fault);
        const latest = ending?.report ?? unread;
        if (latest && latest !== read) {
          read = latest;
          yield analysisOf(latest, state);
        } else if (ending) return;
        else {
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        }
      }
    } finally {
      release();
      search.stop();
    }
  }

  async chooseMove(state: GameState, difficulty: Difficulty, options: ChooseOptions): Promise<Move> {
    const { signal, clock } = options;
    const elo = RATINGS.get(difficulty) ?? difficulty;
    if (typeof elo !== "number" || Number.isNaN(elo)) {
      throw new RangeError(`difficulty must be "easy", "medium", "hard", "max" or an Elo, not ${difficulty}`);
    }
    if (clock && !Number.isFinite(clock.remaining + (clock.increment ?? 0))) {
      throw new RangeError("clock must have a remaining time, and any increment, in milliseconds");
    }
    const game = gameOf(state);
    if (countLegalMoves(game.position) === 0) throw new Error("The game is over: no move is legal.");

    const think = (): Promise<SearchResult> =>
      this.unlessCancelled(signal, () =>
        elo > MAX_ELO
          ? this.engine.search(
              { game, limits: { clock, moveTime: FULL_STRENGTH_MS } },
              { onWarning: this.onWarning },
            )
          : limitedTo(elo, this.engine).search({ game, limits: { clock } }),
      );
    // A thread that died leaves a legal move, but not a considered one.
    let result = await think();
    if (result.fault) result = await think();
    if (result.fault) throw new Error(result.fault);
    return publicMove(result.report.lines[0].moves[0], state.chess960);
  }

  clear(): Promise<void> {
    const cleared = this.queue.then(() => this.engine.clear());
    this.queue = cleared.catch(() => {});
    return cleared;
  }

  dispose(): Promise<void> {
    for (const cancel of this.cancellers) cancel();
    return this.engine.dispose();
  }

  /** The engine counts time from the request, so a request waits here until the engine is up and free. */
  private inTurn(start: () => RunningSearch): Search {
    let search: RunningSearch | undefined;
    let isStopped = false;
    const result = this.queue.then(async () => {
      // If the engine cannot start, the search says so.
      await this.engine.ready().catch(() => {});
      search = start();
      if (isStopped) search.stop();
      return search.result;
    });
    this.queue = result;
    const stop = (): void => {
      isStopped = true;
      search?.stop();
    };
    return { result, stop };
  }

  private isCancelled(signal: AbortSignal | undefined): boolean {
    return this.disposal.aborted || signal?.aborted === true;
  }

  private unlessCancelled(
    signal: AbortSignal | undefined,
    start: () => RunningSearch,
  ): Promise<SearchResult> {
    return new Promise((resolve, reject) => {
      const cancel = (): void => reject(signal?.aborted ? signal.reason : this.disposal.reason);
      if (this.isCancelled(signal)) return cancel();
      const search = this.inTurn(start);
      search.result.then(resolve).finally(this.stopOnCancel(search, signal, cancel));
    });
  }

  /** The search may still be waiting its turn, so `onCancel` does not wait for it. Returns how to stop watching. */
  private stopOnCancel(search: Search, signal: AbortSignal | undefined, onCancel: () => void): () => void {
    const cancel = (): void => {
      search.stop();
      onCancel();
    };
    signal?.addEventListener("abort", cancel);
    this.cancellers.add(cancel);
    return () => {
      signal?.removeEventListener("abort", cancel);
      this.cancellers.delete(cancel);
    };
  }
}

function checkCount(name: string, value: number | undefined, max: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= 1 && value <= max)) return;
  throw new RangeError(`${name} must be a whole number from 1 to ${max}, not ${value}`);
}
