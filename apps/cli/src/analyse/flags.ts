import { availableParallelism } from "node:os";
import type { AnalysisOptions } from "@ferz/api";

export interface AnalyseFlags {
  readonly depth?: number;
  readonly movetime?: number;
  readonly nodes?: number;
  readonly lines?: number;
  readonly threads?: number;
  readonly hash?: number;
  readonly concurrency?: number;
  readonly engine?: string;
  readonly syzygyPath?: string;
  readonly output?: string;
  readonly encoding?: string;
  readonly chess960?: boolean;
  readonly json?: boolean;
  readonly variations?: boolean;
  readonly puzzles?: string;
  readonly player?: string;
}

const DEFAULTS = { position: { moveTime: 2000, lines: 3 }, game: { moveTime: 200, lines: 1 } };
const MAX_DEFAULT_CONCURRENCY = 8;

export function limitsOf(
  { depth, movetime, nodes, lines }: AnalyseFlags,
  subject: keyof typeof DEFAULTS,
): AnalysisOptions {
  const defaults = DEFAULTS[subject];
  return {
    depth,
    nodes,
    moveTime: movetime ?? (depth || nodes ? undefined : defaults.moveTime),
    lines: lines ?? defaults.lines,
  };
}

/** Whoever sets the threads or the hash table has sized one engine for the machine. */
export const concurrencyOf = ({ concurrency, threads, hash }: AnalyseFlags): number =>
  concurrency ?? (threads || hash ? 1 : Math.min(availableParallelism(), MAX_DEFAULT_CONCURRENCY));
