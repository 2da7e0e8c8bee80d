import { PERFT_ENTRY_BYTES } from "@ferz/movegen/core";
import {
  BUCKET_BYTES,
  type Host,
  IterativeDeepening,
  type Report,
  setTuning,
  type Task,
  type Tuning,
} from "@ferz/search";
import type { Move, Score } from "@ferz/types";
import { endOf, NETWORK, type Region } from "./layout";
import type { Signals } from "./signals";
import { type Core, loadSnapshot, type Snapshot } from "./snapshot";

/** A back end: the core, and the memory that it shares with other threads. */
export interface Machine {
  readonly core: Core;
  /** The whole memory, grown to at least `bytes`. Throws a RangeError if it cannot be. */
  reserve(bytes: number): Uint8Array;
}

export interface SearchParameters {
  readonly snapshot: Snapshot;
  readonly task: Task;
  readonly table: Region;
  /** Searches since the table was cleared. */
  readonly age: number;
  readonly threads: number;
  /** Milliseconds already gone when these were sent. */
  readonly waited: number;
}

export type SearchEvent =
  | { readonly kind: "report"; readonly report: Report }
  | { readonly kind: "root-move"; readonly move: Move; readonly number: number; readonly depth: number };

/** All that one thread can be asked to do. Thread 0 is the main thread: it reports, and the others search until it is done. */
export class SearchWorker {
  private readonly machine: Machine;
  private deepening: IterativeDeepening | undefined;

  constructor(
    private readonly index: number,
    private readonly signals: Signals,
    private readonly emit: (event: SearchEvent) => void,
    startMachine: (host: Host) => Machine,
  ) {
    this.machine = startMachine({
      grantNodes: () => this.deepening?.grantNodes() ?? 0,
      announceRootMove: (move, number) => this.deepening?.announceRootMove(move, number),
    });
  }

  /** False if the memory cannot grow to hold the region. */
  reserve(region: Region): boolean {
    try {
      this.machine.reserve(endOf(region));
      return true;
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
  }

  zero(region: Region): void {
    this.machine.reserve(endOf(region));
    this.machine.core.zeroBytes(region.start, region.bytes);
  }

  /** For all threads. Each must then be told its width. */
  storeNetwork(weights: Uint8Array): void {
    this.machine.reserve(NETWORK + weights.length).set(weights, NETWORK);
  }

  attachNetwork(width: number): void {
    this.machine.core.attachNetwork(NETWORK, width);
  }

  /** The deepening runs as JavaScript, and reads a table of its own. */
  tune(tuning: Tuning): void {
    for (const [place, value] of Object.values(tuning).entries()) {
      setTuning(place, value);
      this.machine.core.setTuning(place, value);
    }
  }

  clearHistory(): void {
    this.machine.core.clearHistory();
  }

  evaluate(snapshot: Snapshot): Score {
    loadSnapshot(this.machine.core, snapshot);
    return this.machine.core.evaluate();
  }

  perft(snapshot: Snapshot, depth: number, bulk: boolean, cache: Region): bigint {
    loadSnapshot(this.machine.core, snapshot);
    return BigInt.asUintN(
      64,
      this.machine.core.perft(depth, bulk, cache.start, cache.bytes / PERFT_ENTRY_BYTES),
    );
  }

  search({ snapshot, task, table, age, threads, waited }: SearchParameters): void {
    const { machine, signals, index } = this;
    const started = performance.now() - waited;
    const emit = index === 0 ? this.emit : () => {};
    loadSnapshot(machine.core, snapshot);
    machine.core.beginSearch(table.start, table.bytes / BUCKET_BYTES, age);

    this.deepening = new IterativeDeepening(machine.core, task, {
      elapsed: () => performance.now() - started,
      isStopped: () => signals.stopped,
      isPondering: () => signals.pondering,
      sumNodes: (own) => signals.sumNodes(index, own, threads),
      report: (report) => emit({ kind: "report", report }),
      announce: (move, number, depth) => emit({ kind: "root-move", move, number, depth }),
    });
    this.deepening.run();
  }
}
