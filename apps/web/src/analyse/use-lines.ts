import type { Analysis, AnalysisOptions, GameState } from "@ferz/api";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Task } from "../engine/run-task";
import { useTask } from "../engine/use-task";

const LINES = 3;
/** A page left open must not drain a battery. */
const ANALYSIS_MS = 20_000;
const ANALYSIS_DEPTH = 60;
/** Where the page is not isolated a stop costs a worker, so a first short search is left to end by itself. */
const GLANCE_MS = 300;

/** The best lines in a position, ever deeper. Never those of another position. */
export function useLines(state: GameState, isOn: boolean): { lines?: Analysis; failure?: JSX.Element } {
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
  return { lines: isOn && latest?.state === state ? latest.analysis : undefined, failure };
}
