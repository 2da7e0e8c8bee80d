// The reference back end: the core's own TypeScript, on the caller's thread, where a debugger can follow it.
import { attachHost, type Host } from "@ferz/search";
import { findTables } from "@ferz/syzygy";
import { attachMemory } from "@ferz/types";
import type { Engine } from "./contract";
import * as core from "./core/entry";
import { type Machine, type SearchEvent, SearchWorker } from "./search-worker";
import { SIGNAL_BYTES, Signals } from "./signals";
import { Tablebases } from "./tablebases";
import { dispatch, type Method, type Thread } from "./thread";
import { ThreadedEngine } from "./threaded-engine";

/** It has one thread, and blocks while it works. The core's state is global, so use one such engine at a time. */
export function startBigIntEngine(): Engine {
  const signals = new Signals(new ArrayBuffer(SIGNAL_BYTES));
  const start = async (bytes: number): Promise<Thread> => new LocalThread(signals, bytes);
  return new ThreadedEngine({
    signals,
    sharesMemory: false,
    startMain: start,
    startHelper: () => start(0),
    hasRoomFor: () => true,
    findTables,
  });
}

function bigIntMachine(host: Host): Machine {
  let memory = new Uint8Array(0);
  attachHost(host);
  return {
    core,
    reserve(bytes) {
      if (bytes <= memory.length) return memory;
      const grown = new Uint8Array(bytes);
      grown.set(memory);
      attachMemory(grown.buffer);
      memory = grown;
      return memory;
    },
  };
}

class LocalThread implements Thread {
  onEvent: ((event: SearchEvent) => void) | undefined;
  readonly isAlive = true;
  private readonly worker: SearchWorker;

  constructor(signals: Signals, bytes: number) {
    this.worker = new SearchWorker(0, signals, (event) => this.onEvent?.(event), bigIntMachine, Tablebases);
    this.worker.reserve({ start: 0, bytes });
    // An earlier engine may have used the core.
    this.worker.clearHistory();
  }

  async call<M extends Method>(
    method: M,
    ...args: Parameters<SearchWorker[M]>
  ): Promise<ReturnType<SearchWorker[M]>> {
    return dispatch(this.worker, { method, args }) as ReturnType<SearchWorker[M]>;
  }

  async end(): Promise<void> {
    this.worker.setTablebases([]);
  }
}
