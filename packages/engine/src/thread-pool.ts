import { unpackNetwork } from "@ferz/eval";
import { Tuning } from "@ferz/search";
import type { TableFile, TableSet } from "@ferz/syzygy";
import { err, ok, type Result } from "@ferz/types";
import { networkFile } from "#network-file";
import { endOf, MIB, NETWORK, type Region, tableRegion } from "./layout";
import type { Signals } from "./signals";
import type { Thread } from "./thread";

/** Where an engine's threads come from. */
export interface ThreadSource {
  readonly signals: Signals;
  /** If not, there is one thread, and it can be stopped only by ending it. */
  readonly sharesMemory: boolean;
  start(index: number): Thread;
  /** The start of the memory, if the threads share it with the caller. */
  sharedBytes?(): Uint8Array | undefined;
  /** Gives back the memory that the threads shared, and makes a small one. Only while there are no threads. */
  replaceMemory?(): void;
  /** Lists the tablebases in these folders. Threads that start after this are able to read them. */
  findTables(folders: string): Promise<TableSet>;
}

/** To give back less memory than this is not worth starting the threads again. */
const SPARE_BYTES = 32 * MIB;

/** An engine's threads, and the memory they share. One call at a time. */
export class ThreadPool {
  threads: Thread[] = [];
  table: Region = tableRegion(1, 1);
  /** Searches since the table was cleared. */
  age = 0;
  tablebases: readonly TableFile[] = [];
  /** Each thread meets a corrupt table for itself, and the user hears of it once. */
  readonly warningsGiven = new Set<string>();
  private size = 1;
  private reservedBytes = 0;
  /** A checked network file, or none for the built-in one, which the tests check so that no start has to. */
  private network: Uint8Array | undefined;
  private readonly tuning = new Tuning();

  constructor(readonly source: ThreadSource) {}

  get main(): Thread {
    return this.threads[0];
  }

  /** Makes sure that every thread is alive. A death may have left any memory half written, so all start anew. */
  async ensureRunning(): Promise<void> {
    if (this.threads.length > 0 && this.threads.every((thread) => thread.isAlive)) return;
    await this.endThreads();
    await this.startThreads();
  }

  async resize(threads: number, megabytes: number = this.table.bytes / MIB): Promise<Result<void, string>> {
    const size = this.source.sharesMemory ? threads : 1;
    const table = tableRegion(size, megabytes);
    if (!(await this.main.call("reserve", table))) {
      return err(
        `there is not enough memory for ${megabytes} MB of hash with ${size} ${size === 1 ? "thread" : "threads"}`,
      );
    }
    this.size = size;
    this.table = table;
    this.reservedBytes = Math.max(this.reservedBytes, endOf(table));
    // A WebAssembly memory cannot shrink, so a smaller one means new threads.
    if (this.reservedBytes - endOf(table) > SPARE_BYTES) {
      await this.endThreads();
      this.source.replaceMemory?.();
      this.reservedBytes = endOf(table);
    }
    await this.endThreads(size);
    await this.startThreads();
    return ok(undefined);
  }

  /** The table holds the old network's evaluations, so it is cleared. */
  async setNetwork(network: Uint8Array | undefined): Promise<void> {
    this.network = network;
    await this.storeNetwork();
    await this.startThreads();
  }

  /** The threads start anew, with the code to read the tables and without scores from the earlier ones. */
  async setTablebases(files: readonly TableFile[]): Promise<void> {
    if (files.length === 0 && this.tablebases.length === 0) return;
    this.tablebases = files;
    this.warningsGiven.clear();
    await this.endThreads();
    await this.startThreads();
  }

  async tune(changes: Partial<Tuning>): Promise<void> {
    Object.assign(this.tuning, changes);
    await Promise.all(this.threads.map((thread) => thread.call("tune", this.tuning)));
  }

  async clear(): Promise<void> {
    await this.clearTable();
    await Promise.all(this.threads.map((thread) => thread.call("clearHistory")));
  }

  async clearTable(): Promise<void> {
    this.age = 0;
    await this.main.call("zero", this.table);
  }

  /** Ends all threads but the first `kept`. */
  async endThreads(kept = 0): Promise<void> {
    await Promise.all(this.threads.splice(kept).map((thread) => thread.end()));
  }

  /** Where it can, the caller's thread does this itself, while the first worker is still starting. */
  private async storeNetwork(): Promise<void> {
    const file = this.network ?? networkFile();
    const shared = this.source.sharedBytes?.();
    if (shared) unpackNetwork(file, shared.subarray(NETWORK));
    else await this.main.call("storeNetwork", file);
  }

  private async startThreads(): Promise<void> {
    if (this.threads.length === 0) {
      this.threads.push(this.source.start(0));
      await this.storeNetwork();
    }
    // The main thread grows a new memory to hold the others.
    await this.main.call("reserve", this.table);
    while (this.threads.length < this.size) this.threads.push(this.source.start(this.threads.length));
    await Promise.all(this.threads.map((thread) => thread.call("attachNetwork")));
    await Promise.all(this.threads.map((thread) => thread.call("setTablebases", this.tablebases)));
    await this.tune({});
    await this.clear();
  }
}
