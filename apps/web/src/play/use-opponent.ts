import { applyMove, type Move } from "@ferz/api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Task } from "../engine/run-task";
import { useTask } from "../engine/use-task";
import { type Match, matchEnding, timeLeft, withMove } from "./match";

/** An instant reply is easy to miss. */
const LEAST_THINKING_MS = 250;
/** That pause takes no more than this share of the time left. */
const PAUSE_SHARE = 1 / 50;
const HINT_MS = 500;

/** Plays Ferz's moves. Any change to the match aborts the search, so a stale move is never played. */
export function useOpponent(match: Match, onChange: (match: Match) => void): JSX.Element | undefined {
  const reply: Task = async (engine, signal) => {
    const remaining = timeLeft(match, match.state.turn, Date.now());
    const clock = match.clock && { remaining, increment: match.clock.increment };
    const [move] = await Promise.all([
      engine.chooseMove(match.state, match.difficulty, { signal, clock }),
      new Promise((resolve) => setTimeout(resolve, Math.min(LEAST_THINKING_MS, remaining * PAUSE_SHARE))),
    ]);
    if (!signal.aborted) onChange(withMove(match, applyMove(match.state, move).state));
  };
  const isOurs = match.state.turn !== match.player && !match.isPaused && !matchEnding(match);
  return useTask(isOurs ? reply : undefined, [match]);
}

export interface Hint {
  readonly move?: Move & { readonly san: string };
  readonly failure?: JSX.Element;
  readonly isAsked: boolean;
  ask(): void;
}

/** The best move at full strength. It lapses when the match changes. */
export function useHint(match: Match): Hint {
  const [hint, setHint] = useState<{ match: Match; move?: Hint["move"] }>();
  const isAsked = hint?.match === match;
  const search: Task = async (engine, signal) => {
    let move: Hint["move"];
    for await (const { lines } of engine.analyse(match.state, { moveTime: HINT_MS, signal }))
      [move] = lines[0].moves;
    if (!signal.aborted) setHint({ match, move });
  };
  const failure = useTask(isAsked ? search : undefined, [match, isAsked]);
  return {
    move: isAsked ? hint.move : undefined,
    failure,
    isAsked,
    ask: () => isAsked || setHint({ match }),
  };
}
