import type { TableSet } from "@ferz/syzygy";
import { MIB } from "./layout";
import type { Platform, SyzygySupport } from "./platform/platform";
import { SIGNAL_BYTES, Signals } from "./signals";
import type { Setup, Thread } from "./thread";
import type { ThreadSource } from "./thread-pool";
import { WorkerThread } from "./worker-thread";

// V8 aborts the process when it runs out of address space, so these are checked beforehand.
/** A worker's stack, code and heap, and the arena that malloc gives it. */
const THREAD_ADDRESS_BYTES = 112 * MIB;
/** For the heaps to grow in. */
const HEAP_ADDRESS_BYTES = 96 * MIB;
/** V8's own threads take their arenas later, and the engine must still be able to start again. */
const LATER_ADDRESS_BYTES = 160 * MIB;

/**
 * Threads as workers. The first makes the memory, and hands it straight to each helper. The caller's thread never
 * holds it: V8 does not weigh shared memory when it decides to collect, so there gigabytes would pile up.
 */
export class Workers implements ThreadSource {
  readonly sharesMemory: boolean;
  readonly signals: Signals;
  private main: WorkerThread | undefined;
  private syzygy: SyzygySupport | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly moduleFor: (thread: number) => WebAssembly.Module,
  ) {
    this.sharesMemory = platform.sharesMemory;
    this.signals = new Signals(new (this.sharesMemory ? SharedArrayBuffer : ArrayBuffer)(SIGNAL_BYTES));
  }

  async startMain(bytes: number): Promise<Thread> {
    if (!this.hasSpare(THREAD_ADDRESS_BYTES)) throw new Error(this.noMemory());
    // Half of the address space is left for more threads.
    const most = Math.min(this.platform.maxMemoryBytes, this.platform.spareAddressBytes() / 2);
    this.main = await this.start(0, { least: bytes, most });
    return this.main;
  }

  async startHelper(index: number): Promise<Thread> {
    const { port1, port2 } = this.platform.openChannel();
    // First, so that no helper waits for a main thread that has died.
    await this.main?.shareMemory(port1);
    return this.start(index, port2);
  }

  hasRoomFor(threads: number): boolean {
    return this.hasSpare(threads * THREAD_ADDRESS_BYTES + LATER_ADDRESS_BYTES);
  }

  async findTables(folders: string): Promise<TableSet> {
    this.syzygy ??= await this.platform.loadSyzygy?.();
    return this.syzygy?.findTables(folders) ?? { files: [], faults: ["tablebases can be read only in Node"] };
  }

  private async start(index: number, memory: Setup["memory"]): Promise<WorkerThread> {
    // The module compiles while the worker starts.
    const thread = new WorkerThread(this.platform, index, this.syzygy?.workerCode);
    try {
      const setup = { index, module: this.moduleFor(index), memory, signals: this.signals.buffer };
      const hasMemory = await thread.setUp(setup);
      if (!hasMemory || (index === 0 && !this.hasSpare(0))) throw new Error(this.noMemory());
      return thread;
    } catch (error) {
      await thread.end();
      throw error;
    }
  }

  private hasSpare(bytes: number): boolean {
    return bytes + HEAP_ADDRESS_BYTES <= this.platform.spareAddressBytes();
  }

  private noMemory(): string {
    return this.platform.spareAddressBytes() === Infinity
      ? "the system gives the engine no memory"
      : "the limit on address space (ulimit -v) is too low: Node reserves 10 GB for an engine, unless run with --disable-wasm-trap-handler";
  }
}
