import { unpackNetwork } from "@ferz/eval";
import { Tuning } from "@ferz/search";
import type { TableFile, TableSet } from "@ferz/syzygy";
import { err, ok, type Result } from "@ferz/types";
import { networkFile } from "#data-files";
import { DEFAULT_HASH_MB } from "./contract";
import { endOf, MIB, type Region, tableRegion } from "./layout";
import type { Signals } from "./signals";
import type { Thread } from "./thread";

/** Where an engine's threads come from. One that cannot start rejects with a sentence for the user. */
export interface ThreadSource {
  readonly signals: Signals;
  /** If not, there is one thread, and it can be stopped only by ending it. */
  readonly sharesMemory: boolean;
  /** It makes a memory of at least this size, which lasts until its threads have ended. */
  startMain(bytes: number): Promise<Thread>;
  startHelper(index: number): Promise<Thread>;
  /** Whether the address space holds this many more. */
  hasRoomFor(threads: number): boolean;
  /** Lists the tablebases in these folders. Threads that start after this are able to read them. */
  findTables(folders: string): Promise<TableSet>;
}

/** To give back less memory than this is not worth starting the threads again. */
const SPARE_BYTES = 32 * MIB;

/** An engine's threads, and the memory they share. One call at a time. */
export class ThreadPool {
  threads: Thread[] = [];
  table: Region = tableRegion(1, DEFAULT_HASH_MB);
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

  /** If the new sizes cannot be had, the old ones stay. */
  async resize(threads: number, megabytes: number = this.table.bytes / MIB): Promise<Result<void, string>> {
    const old = { size: this.size, table: this.table };
    const size = this.source.sharesMemory ? threads : 1;
    const table = tableRegion(size, megabytes);
    const refuse = (reason: string): Result<void, string> =>
      err(`cannot have ${sizesOf(size, table)}: ${reason}; keeping ${sizesOf(old.size, old.table)}`);

    if (size > old.size && !this.source.hasRoomFor(size - old.size))
      return refuse("the limit on address space (ulimit -v) is too low");
    if (!(await this.main.call("reserve", table))) return refuse("there is not enough memory");
    Object.assign(this, { size, table, reservedBytes: Math.max(this.reservedBytes, endOf(table)) });
    // A WebAssembly memory cannot shrink, so a smaller one means new threads.
    await this.endThreads(this.reservedBytes - endOf(table) > SPARE_BYTES ? 0 : size);
    return this.startThreads().then(ok, (error: Error) => {
      Object.assign(this, old);
      return refuse(error.message);
    });
  }

  /** The table holds the old network's evaluations, so it is cleared. */
  async setNetwork(network: Uint8Array | undefined): Promise<void> {
    this.network = network;
    await this.main.call("storeNetwork", this.unpackedNetwork());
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

  private unpackedNetwork(): ArrayBuffer {
    return unpackNetwork(this.network ?? networkFile()).buffer;
  }

  /** Starts those that are missing, and sets all up afresh. After a failure there are none. */
  private async startThreads(): Promise<void> {
    try {
      const isNew = this.threads.length === 0;
      if (isNew) await this.startMain();
      await this.startHelpers();
      await Promise.all(this.threads.map((thread) => thread.call("attachNetwork")));
      await Promise.all(this.threads.map((thread) => thread.call("setTablebases", this.tablebases)));
      await this.tune({});
      // A new memory is all zeros, and a GUI waits for this.
      if (!isNew) await this.clear();
    } catch (error) {
      await this.endThreads();
      throw error;
    }
  }

  /** The network is unpacked while the thread starts. */
  private async startMain(): Promise<void> {
    this.age = 0;
    this.reservedBytes = endOf(this.table);
    const starting = this.source.startMain(this.reservedBytes);
    let network: ArrayBuffer;
    try {
      network = this.unpackedNetwork();
    } finally {
      this.threads.push(await starting);
    }
    await this.main.call("storeNetwork", network);
  }

  private async startHelpers(): Promise<void> {
    const first = this.threads.length;
    const starts = await Promise.allSettled(
      Array.from({ length: this.size - first }, (_, index) => this.source.startHelper(first + index)),
    );
    for (const start of starts) if (start.status === "fulfilled") this.threads.push(start.value);
    for (const start of starts) if (start.status === "rejected") throw start.reason;
  }
}

const sizesOf = (threads: number, table: Region): string =>
  `${table.bytes / MIB} MB of hash with ${threads} ${threads === 1 ? "thread" : "threads"}`;
