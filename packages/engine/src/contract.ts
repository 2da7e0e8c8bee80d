// What an engine is asked, and what it answers.
import type { Position } from "@ferz/board";
import type { Survey } from "@ferz/human";
import type { Game } from "@ferz/movegen";
import type { Limits, Report, Tuning } from "@ferz/search";
import type { Move, Result, Score } from "@ferz/types";

export type { Clock, Limits, Line, Report } from "@ferz/search";

export const DEFAULT_HASH_MB = 16;
export const MAX_HASH_MB = 3072;
export const MAX_THREADS = 128;
export const MAX_LINES = 256;

export type Backend = "wasm" | "bigint";

/** How a search uses the tablebases, if the engine has any. */
export interface SyzygySettings {
  /** The most men of a position that is looked up. Zero looks up none. */
  readonly probeLimit: number;
  /** A position with just that many men is looked up only with at least this depth left. */
  readonly probeDepth: number;
  /** If not, a win that takes too long for the fifty-move rule counts as a win. */
  readonly fiftyMoveRule: boolean;
}

export const DEFAULT_SYZYGY: SyzygySettings = { probeLimit: 7, probeDepth: 1, fiftyMoveRule: true };

export interface SyzygySummary {
  readonly wdlFiles: number;
  readonly dtzFiles: number;
  readonly maxMen: number;
  /** A sentence for each folder or file that was left out. */
  readonly faults: readonly string[];
}

export interface SearchRequest {
  readonly game: Game;
  readonly limits: Limits;
  /** How many of the best lines to find. */
  readonly lines?: number;
  /** Legal moves to choose among. Absent or empty means all. */
  readonly searchMoves?: readonly Move[];
  /** When the time limits began, by `performance.now()`. By default, at the call. */
  readonly startedAt?: number;
  /** Stops the search. Even if it comes first, there is a result. */
  readonly signal?: AbortSignal;
  /** Makes this a search on the opponent's time: no time limit holds until it is aborted, by the ponder hit. */
  readonly ponder?: AbortSignal;
  readonly syzygy?: Partial<SyzygySettings>;
}

export type TimedRequest = SearchRequest & { readonly startedAt: number };

/** Starts the request's clock, unless it is running. */
export const timed = (request: SearchRequest): TimedRequest => ({
  ...request,
  startedAt: request.startedAt ?? performance.now(),
});

export interface SearchListener {
  readonly onReport?: (report: Report) => void;
  /** Only in searches that have run for some seconds. `number` counts from 1. */
  readonly onRootMove?: (move: Move, number: number, depth: number) => void;
  /** Once for each tablebase file that turns out to be unusable. The search goes on without it. */
  readonly onWarning?: (message: string) => void;
}

export interface SearchResult {
  /**
   * The last report given to `onReport`; there is always one. Its first line starts with the move to play.
   * Where no move is legal, that line is empty and the depth is 0.
   */
  readonly report: Report;
  /** Says why, if a thread died. The report still holds a legal move, and the next search has a new thread. */
  readonly fault?: string;
}

export interface PerftOptions {
  /** Counts the last ply's moves without making them. On by default. */
  readonly bulk?: boolean;
  /** Remembers counts in the hash table, which is cleared before and after. */
  readonly hashed?: boolean;
  /** Ends the count early: the promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface PerftTask {
  readonly position: Position;
  readonly depth: number;
}

export interface MoveCount {
  readonly move: Move;
  readonly nodes: bigint;
}

/**
 * It takes one call at a time, so callers who do not wait share a `Queue`. No call blocks the caller's thread.
 * An idle engine does not keep a process alive. An error is a sentence for the user, and changes nothing.
 */
export interface Engine {
  /** Never rejects. */
  search(request: SearchRequest, listener?: SearchListener): Promise<SearchResult>;
  /**
   * Scores every move, `depth` plies beyond it, on one thread and with nothing remembered: so a request always gets the
   * same answer. Some move must be legal. Limits hold only beyond `FITTED_DEPTH`, which takes about a millisecond.
   */
  survey(request: SearchRequest, depth: number): Promise<Survey>;
  /** The count below each legal move, shared among the threads. `depth` is at least 1. */
  divide(position: Position, depth: number, options?: PerftOptions): Promise<MoveCount[]>;
  /** The count of each task. Each is done by one thread, so this suits many small ones. */
  perft(tasks: readonly PerftTask[], options?: PerftOptions): Promise<bigint[]>;
  /** The static evaluation, for the side to move. */
  evaluate(position: Position): Promise<Score>;
  setHashSize(megabytes: number): Promise<Result<void, string>>;
  setThreads(count: number): Promise<Result<void, string>>;
  /** Evaluates with the network in this file from now on, or with the built-in one if there is none. */
  setNetwork(file?: Uint8Array): Promise<Result<void, string>>;
  /** Probes the tables in these folders from now on, joined as in the system's `PATH`. An empty path means none. */
  setSyzygyPath(folders: string): Promise<SyzygySummary>;
  /** Unchecked, and for tuners: sets margins of the search. */
  tune(changes: Partial<Tuning>): Promise<void>;
  /** Forgets everything that earlier searches learned. */
  clear(): Promise<void>;
  /** Resolves once the threads are up. */
  ready(): Promise<void>;
  /** At any time: ends the threads, which frees their memory. A search that was running ends with a fault. */
  dispose(): Promise<void>;
}
