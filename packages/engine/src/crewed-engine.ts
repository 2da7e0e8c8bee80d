import type { Position } from "@ferz/board";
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
  type RunningSearch,
  type SearchListener,
  type SearchRequest,
} from "./contract";
import { Crew, type ThreadSource } from "./crew";
import { divide } from "./divide";
import { builtInNetwork, readNetwork } from "./network";
import { SearchRun } from "./search-run";
import { snapshotOf } from "./snapshot";

const isCount = (value: number, most: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

/** The engine on any source of threads. It queues calls, so that the crew does one thing at a time. */
export class CrewedEngine implements Engine {
  private readonly crew: Crew;
  private readonly searches = new Set<SearchRun>();
  private queue: Promise<unknown> = Promise.resolve();
  private isDisposed = false;

  /** Sizes that cannot be had are left at their smallest. To hear of that, use the setters. */
  constructor(source: ThreadSource, { hashMb = DEFAULT_HASH_MB, threads = 1 }: EngineOptions) {
    this.crew = new Crew(source);
    this.setHashSize(hashMb).catch(() => {});
    if (threads !== 1) this.setThreads(threads).catch(() => {});
  }

  search(request: SearchRequest, listener: SearchListener = {}): RunningSearch {
    const run = new SearchRun(this.crew, request, listener);
    this.searches.add(run);
    const result = this.enqueue(() => run.run(() => this.muster()).finally(() => this.searches.delete(run)));
    return { result, stop: () => run.stop(), ponderHit: () => run.ponderHit() };
  }

  divide(position: Position, depth: number, options: PerftOptions = {}): Promise<MoveCount[]> {
    return this.withCrew((crew) => divide(crew, position, depth, options));
  }

  evaluate(position: Position): Promise<Score> {
    return this.withCrew((crew) => crew.leader.call("evaluate", snapshotOf(position)));
  }

  async setHashSize(megabytes: number): Promise<Result<void, string>> {
    if (!isCount(megabytes, MAX_HASH_MB)) return err(`the hash size must be from 1 to ${MAX_HASH_MB} MB`);
    return this.withCrew((crew) => crew.resize(crew.threads.length, megabytes));
  }

  async setThreads(count: number): Promise<Result<void, string>> {
    if (!isCount(count, MAX_THREADS)) return err(`the number of threads must be from 1 to ${MAX_THREADS}`);
    return this.withCrew((crew) => crew.resize(count));
  }

  async setNetwork(file?: Uint8Array): Promise<Result<void, string>> {
    const network = file ? readNetwork(file) : ok(builtInNetwork());
    return network.ok ? this.withCrew((crew) => crew.setNetwork(network.value).then(ok)) : network;
  }

  tune(changes: Partial<Tuning>): Promise<void> {
    return this.withCrew((crew) => crew.tune(changes));
  }

  clear(): Promise<void> {
    return this.withCrew((crew) => crew.clear());
  }

  ready(): Promise<void> {
    return this.withCrew(async () => {});
  }

  dispose(): Promise<void> {
    for (const run of this.searches) run.stop();
    return this.enqueue(() => {
      this.isDisposed = true;
      return this.crew.dismiss();
    });
  }

  private async muster(): Promise<void> {
    if (this.isDisposed) throw new Error("the engine was disposed");
    await this.crew.muster();
  }

  private withCrew<T>(job: (crew: Crew) => Promise<T>): Promise<T> {
    return this.enqueue(() => this.muster().then(() => job(this.crew)));
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }
}
