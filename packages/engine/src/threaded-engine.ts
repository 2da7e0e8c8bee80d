import type { Position } from "@ferz/board";
import { decodeNetwork } from "@ferz/eval";
import type { Tuning } from "@ferz/search";
import { err, ok, type Result, type Score } from "@ferz/types";
import {
  DEFAULT_HASH_MB,
  type Engine,
  type EngineOptions,
  MAX_HASH_MB,
  MAX_THREADS,
  type MoveCount,
  type PerftOptions,
  type PerftTask,
  type RunningSearch,
  type SearchListener,
  type SearchRequest,
  type SyzygySummary,
} from "./contract";
import { divide, perft } from "./perft";
import { SearchRun } from "./search-run";
import { snapshotOf } from "./snapshot";
import { ThreadPool, type ThreadSource } from "./thread-pool";

const isCount = (value: number, most: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

/** The engine on any source of threads. It queues calls, so that the pool does one thing at a time. */
export class ThreadedEngine implements Engine {
  private readonly pool: ThreadPool;
  private readonly searches = new Set<SearchRun>();
  private queue: Promise<unknown> = Promise.resolve();
  private isDisposed = false;

  /** Sizes that cannot be had are left at their smallest. To hear of that, use the setters. */
  constructor(source: ThreadSource, { hashMb = DEFAULT_HASH_MB, threads = 1 }: EngineOptions) {
    this.pool = new ThreadPool(source);
    this.setHashSize(hashMb).catch(() => {});
    if (threads !== 1) this.setThreads(threads).catch(() => {});
  }

  search(request: SearchRequest, listener: SearchListener = {}): RunningSearch {
    const run = new SearchRun(this.pool, request, listener);
    this.searches.add(run);
    const result = this.enqueue(() =>
      run.run(() => this.ensureRunning()).finally(() => this.searches.delete(run)),
    );
    return { result, stop: () => run.stop(), ponderHit: () => run.ponderHit() };
  }

  divide(position: Position, depth: number, options: PerftOptions = {}): Promise<MoveCount[]> {
    return this.withPool((pool) => divide(pool, position, depth, options));
  }

  perft(tasks: readonly PerftTask[], options: PerftOptions = {}): Promise<bigint[]> {
    return this.withPool((pool) => perft(pool, tasks, options));
  }

  evaluate(position: Position): Promise<Score> {
    return this.withPool((pool) => pool.main.call("evaluate", snapshotOf(position)));
  }

  async setHashSize(megabytes: number): Promise<Result<void, string>> {
    if (!isCount(megabytes, MAX_HASH_MB)) return err(`the hash size must be from 1 to ${MAX_HASH_MB} MB`);
    return this.withPool((pool) => pool.resize(pool.threads.length, megabytes));
  }

  async setThreads(count: number): Promise<Result<void, string>> {
    if (!isCount(count, MAX_THREADS)) return err(`the number of threads must be from 1 to ${MAX_THREADS}`);
    return this.withPool((pool) => pool.resize(count));
  }

  async setNetwork(file?: Uint8Array): Promise<Result<void, string>> {
    const network = file && decodeNetwork(file);
    if (network && !network.ok) return network;
    return this.withPool((pool) => pool.setNetwork(file).then(ok));
  }

  setSyzygyPath(folders: string): Promise<SyzygySummary> {
    return this.withPool(async (pool) => {
      const { files, faults } =
        folders === "" ? { files: [], faults: [] } : await pool.source.findTables(folders);
      await pool.setTablebases(files);
      const wdlFiles = files.filter(({ kind }) => kind === "wdl").length;
      const maxMen = Math.max(0, ...files.map(({ material }) => material.length));
      return { wdlFiles, dtzFiles: files.length - wdlFiles, maxMen, faults };
    });
  }

  tune(changes: Partial<Tuning>): Promise<void> {
    return this.withPool((pool) => pool.tune(changes));
  }

  clear(): Promise<void> {
    return this.withPool((pool) => pool.clear());
  }

  ready(): Promise<void> {
    return this.withPool(async () => {});
  }

  dispose(): Promise<void> {
    for (const run of this.searches) run.stop();
    return this.enqueue(() => {
      this.isDisposed = true;
      return this.pool.endThreads();
    });
  }

  private async ensureRunning(): Promise<void> {
    if (this.isDisposed) throw new Error("the engine was disposed");
    await this.pool.ensureRunning();
  }

  private withPool<T>(job: (pool: ThreadPool) => Promise<T>): Promise<T> {
    return this.enqueue(() => this.ensureRunning().then(() => job(this.pool)));
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }
}
