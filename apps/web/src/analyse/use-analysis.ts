import type { Analysis, AnalysisOptions, GameState } from "@ferz/api";
import { type MoveReview, reviewGame } from "@ferz/api/internal";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Task } from "../consult";
import { useTask } from "../use-task";

const LINES = 3;
/** A page left open must not drain a battery. */
const ANALYSIS_MS = 20_000;
const ANALYSIS_DEPTH = 60;
/** Where the page is not isolated a stop costs a worker, so a first short search is left to end by itself. */
const GLANCE_MS = 300;
/** In nodes, so that a slow device gives as good a review as a fast one. */
const REVIEW_NODES = 200_000;

/** The best lines in a position, ever deeper. Never those of another position. */
export function useLines(state: GameState, isOn: boolean): { analysis?: Analysis; failure?: JSX.Element } {
  const [latest, setLatest] = useState<{ state: GameState; analysis: Analysis }>();
  const glance = useRef<Promise<void>>();
  const search: Task = async (engine, signal, extend) => {
    let depth = 0;
    async function follow(options: AnalysisOptions): Promise<void> {
      for await (const analysis of engine.analyse(state, {
        lines: LINES,
        depth: ANALYSIS_DEPTH,
        ...options,
      })) {
        if (analysis.depth >= depth && !signal.aborted) setLatest({ state, analysis });
        depth = Math.max(depth, analysis.depth);
      }
    }
    // Positions that are stepped over during a glance are never searched.
    await Promise.allSettled([glance.current]);
    if (signal.aborted) return;
    glance.current = follow({ moveTime: GLANCE_MS });
    await glance.current;
    if (signal.aborted) return;
    extend(ANALYSIS_MS);
    await follow({ moveTime: ANALYSIS_MS, signal });
  };
  const failure = useTask(isOn ? search : undefined, [state, isOn]);
  return { analysis: isOn && latest?.state === state ? latest.analysis : undefined, failure };
}

export interface Review {
  /** One for each move reviewed so far. */
  readonly moves: readonly MoveReview[];
  readonly isRunning: boolean;
  readonly failure?: JSX.Element;
  start(): void;
  cancel(): void;
}

/** The review of the game that ends in `last`. It lapses when another game is opened. */
export function useReview(last: GameState, atOnce: boolean): Review {
  const fresh = { last, moves: [] as MoveReview[], isRunning: last.previous !== undefined };
  const [review, setReview] = useState(atOnce ? fresh : undefined);
  const { moves = [], isRunning = false } = review?.last === last ? review : {};
  const search: Task = async (engine, signal, extend) => {
    const moves: MoveReview[] = [];
    for await (const move of reviewGame(engine, last, { nodes: REVIEW_NODES, signal })) {
      extend();
      moves.push(move);
      setReview({ last, moves: [...moves], isRunning: true });
    }
    if (!signal.aborted) setReview({ last, moves, isRunning: false });
  };
  const failure = useTask(isRunning ? search : undefined, [last, isRunning]);
  return { moves, isRunning, failure, start: () => setReview(fresh), cancel: () => setReview(undefined) };
}
