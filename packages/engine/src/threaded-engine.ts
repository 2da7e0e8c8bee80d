import type { Position } from "@ferz/board";
import { decodeNetwork } from "@ferz/eval";
import type { Survey } from "@ferz/human";
import type { Tuning } from "@ferz/search";
import { err, ok, type Result, type Score } from "@ferz/types";
import {
  type Engine,
  MAX_HASH_MB,
  MAX_THREADS,
  type MoveCount,
  type PerftOptions,
  type PerftTask,
  type SearchListener,
  type SearchRequest,
  type SearchResult,
  type SyzygySummary,
  timed,
} from "./contract";
import { divide, perft } from "./perft";
import { SearchRun } from "./search-run";
import { snapshotOf } from "./snapshot";
import { survey } from "./survey";
import { ThreadPool, type ThreadSource } from "./thread-pool";

const isCount = (value: number, most: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

/** The engine on any source of threads. */
export class ThreadedEngine implements Engine {
  private readonly pool: ThreadPool;
  /** If this start fails, the first call tries again and says why. */
  private readonly started: Promise<void>;
  private call: Promise<unknown> | undefined;
  private isDisposed = false;

  constructor(source: ThreadSource) {
    this.pool = new ThreadPool(source);
    this.started = this.pool.ensureRunning().catch(() => {});
  }

  search(request: SearchRequest, listener: SearchListener = {}): Promise<SearchResult> {
    return this.alone(() =>
      new SearchRun(this.pool, timed(request), listener).run(() => this.ensureRunning()),
    );
  }

  survey(asked: SearchRequest, depth: number): Promise<Survey> {
    const request = timed(asked);
    return this.withPool((pool) => survey(pool, request, depth));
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

  async dispose(): Promise<void> {
    this.isDisposed = true;
    await Promise.allSettled([this.pool.endThreads(), this.started, this.call]);
    // A thread may have been starting.
    await this.pool.endThreads();
  }

  private async ensureRunning(): Promise<void> {
    await this.started;
    if (!this.isDisposed) await this.pool.ensureRunning();
    if (this.isDisposed) throw new Error("the engine was disposed of");
  }

  private withPool<T>(job: (pool: ThreadPool) => Promise<T>): Promise<T> {
    return this.alone(() => this.ensureRunning().then(() => job(this.pool)));
  }

  private alone<T>(job: () => Promise<T>): Promise<T> {
    if (this.call) throw new Error("the engine was called before its last call was done");
    const call = job().finally(() => {
      this.call = undefined;
    });
    this.call = call;
    return call;
  }
}
