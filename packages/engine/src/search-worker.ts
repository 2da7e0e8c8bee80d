import { runSurvey, type Survey, type SurveyTask } from "@ferz/human";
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
import type { TableFile } from "@ferz/syzygy";
import { clamp, type Move, NO_SCORE, type Score } from "@ferz/types";
import type { SyzygySettings } from "./contract";
import { CORRECTION, endOf, NETWORK, type Region, threadRegion } from "./layout";
import type { Signals } from "./signals";
import { type Core, loadSnapshot, type Snapshot } from "./snapshot";
import type { ProbePlan, Tablebases } from "./tablebases";

/** A back end: the core, and the memory that it shares with other threads. */
export interface Machine {
  readonly core: Core;
  /** The whole memory, grown to at least `bytes`. Throws a RangeError if it cannot be. */
  reserve(bytes: number): Uint8Array;
}

export interface SearchParameters {
  readonly snapshot: Snapshot;
  readonly task: Task;
  readonly probePlan: ProbePlan | undefined;
  readonly table: Region;
  /** Searches since the table was cleared. */
  readonly age: number;
  readonly threads: number;
  /** Milliseconds already gone when these were sent. */
  readonly waited: number;
}

export interface SurveyParameters {
  readonly snapshot: Snapshot;
  readonly task: SurveyTask;
  readonly table: Region;
  readonly nodes: number;
  readonly milliseconds: number;
}

/** The fitted looks end here even where captures have no end, as among eighteen queens. */
const FITTED_NODES = 50_000;
const SURVEY_NODES_PER_GRANT = 256;

export type SearchEvent =
  | { readonly kind: "report"; readonly report: Report }
  | { readonly kind: "warning"; readonly message: string }
  | { readonly kind: "root-move"; readonly move: Move; readonly number: number; readonly depth: number };

/** All that one thread can be asked to do. Thread 0 is the main thread: it reports, and the others search until it is done. */
export class SearchWorker {
  private readonly machine: Machine;
  private deepening: IterativeDeepening | undefined;
  private grantNodes = (): number => 0;
  private tablebases: Tablebases | undefined;
  private probePlan: ProbePlan | undefined;

  /** Without a `tablebaseReader`, the worker takes no tablebases. */
  constructor(
    private readonly index: number,
    private readonly signals: Signals,
    private readonly emit: (event: SearchEvent) => void,
    startMachine: (host: Host) => Machine,
    private readonly tablebaseReader?: typeof Tablebases,
  ) {
    this.machine = startMachine({
      grantNodes: () => this.grantNodes(),
      announceRootMove: (move, number) => this.deepening?.announceRootMove(move, number),
      probeTablebase: (...position) => this.probeTablebase(...position),
    });
    this.machine.core.attachCorrection(CORRECTION);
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

  /** For all threads. Each must then attach it. */
  storeNetwork(unpacked: ArrayBuffer): void {
    this.machine.reserve(threadRegion(0).start).set(new Uint8Array(unpacked), NETWORK);
  }

  attachNetwork(): void {
    this.machine.core.attachNetwork(NETWORK);
  }

  setTablebases(files: readonly TableFile[]): void {
    const { tablebaseReader: Reader, emit } = this;
    if (this.index === 0 && !this.tablebases && files.length > 0) Reader?.warmUp(files);
    this.tablebases?.close();
    this.tablebases =
      Reader && files.length > 0
        ? new Reader(files, (message) => emit({ kind: "warning", message }))
        : undefined;
  }

  planProbes(
    snapshot: Snapshot,
    candidates: readonly Move[],
    settings: SyzygySettings,
    milliseconds: number,
  ): ProbePlan | undefined {
    const { signals } = this;
    const deadline = performance.now() + milliseconds;
    const isLate = (): boolean => signals.stopped || (performance.now() >= deadline && !signals.pondering);
    return this.tablebases?.plan(snapshot, candidates, settings, isLate);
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

  perft(tasks: readonly { snapshot: Snapshot; depth: number }[], bulk: boolean, cache: Region): bigint[] {
    const { core } = this.machine;
    return tasks.map(({ snapshot, depth }) => {
      loadSnapshot(core, snapshot);
      return BigInt.asUintN(64, core.perft(depth, bulk, cache.start, cache.bytes / PERFT_ENTRY_BYTES));
    });
  }

  /** Returns its last report. */
  search({ snapshot, task, probePlan, table, age, threads, waited }: SearchParameters): Report | undefined {
    const { machine, signals, index } = this;
    const started = performance.now() - waited;
    const emit = index === 0 ? this.emit : () => {};
    loadSnapshot(machine.core, snapshot);
    machine.core.beginSearch(table.start, table.bytes / BUCKET_BYTES, age);
    machine.core.setProbeLimits(probePlan?.men ?? 0, probePlan?.depth ?? 0);
    this.probePlan = probePlan;

    let last: Report | undefined;
    const deepening = new IterativeDeepening(machine.core, task, {
      elapsed: () => performance.now() - started,
      isStopped: () => signals.stopped,
      isPondering: () => signals.pondering,
      sumNodes: (own) => signals.sumNodes(index, own, threads),
      report: (report) => {
        last = this.withTablebases(report);
        emit({ kind: "report", report: last });
      },
      announce: (move, number, depth) => emit({ kind: "root-move", move, number, depth }),
    });
    this.deepening = deepening;
    this.grantNodes = () => deepening.grantNodes();
    deepening.run();
    return last;
  }

  survey({ snapshot, task, table, nodes, milliseconds }: SurveyParameters): Survey {
    const { core } = this.machine;
    const started = performance.now();
    const grantWithin = (most: number, time: number) => (): number =>
      performance.now() - started < time
        ? clamp(most - Number(core.nodesSearched()), 0, SURVEY_NODES_PER_GRANT)
        : 0;
    this.zero(table);
    core.clearHistory();
    loadSnapshot(core, snapshot);
    core.beginSearch(table.start, table.bytes / BUCKET_BYTES, 0);
    // Perfect endings belong to no rating.
    core.setProbeLimits(0, 0);
    this.grantNodes = grantWithin(FITTED_NODES, Infinity);
    return runSurvey(core, task, () => {
      this.grantNodes = grantWithin(nodes, milliseconds);
    });
  }

  private probeTablebase(...position: Parameters<Host["probeTablebase"]>): Score {
    const { tablebases, probePlan } = this;
    // On a slow disk, the probes of one grant of nodes could outlast the clock.
    if (!tablebases || !probePlan || this.deepening?.mustStop()) return NO_SCORE;
    const score = tablebases.probe(probePlan, ...position);
    if (score !== NO_SCORE) this.signals.countTablebaseHit();
    return score;
  }

  private withTablebases(report: Report): Report {
    const { tablebases, probePlan } = this;
    if (!tablebases || !probePlan) return report;
    return {
      ...report,
      lines: report.lines.map((line) => tablebases.rescore(probePlan, line)),
      tablebaseHits: this.signals.tablebaseHits + (probePlan.root?.ranks.size ?? 0),
    };
  }
}
