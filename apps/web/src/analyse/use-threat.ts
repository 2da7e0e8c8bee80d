import { findThreat, type GameState, isCheck, type Threat } from "@ferz/api";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { endingOf } from "../ending";
import { extending, type Task } from "../engine/run-task";
import { useTask } from "../engine/use-task";

interface ThreatSearch {
  readonly isSearching: boolean;
  readonly threat?: Threat;
  /** Absent while it is off. */
  readonly words?: string;
  readonly failure?: JSX.Element;
}

/** What the opponent would do if the side to move passed. */
export function useThreat(state: GameState, isOn: boolean, isEngineFree: boolean): ThreatSearch {
  const [found, setFound] = useState<{ state: GameState; threat?: Threat }>();
  const isSearching = isOn && found?.state !== state;
  const search: Task = async (engine, signal, extend) => {
    const threat = await findThreat(state, { engine: extending(engine, extend), signal });
    setFound({ state, threat });
  };
  const failure = useTask(isSearching && isEngineFree ? search : undefined, [
    state,
    isSearching,
    isEngineFree,
  ]);
  if (!isOn) return { isSearching };
  if (isSearching) return { isSearching, failure, words: "Looking for a threat…" };
  return { isSearching, threat: found?.threat, words: found?.threat?.description ?? withoutThreat(state) };
}

function withoutThreat(state: GameState): string {
  if (endingOf(state)) return "The game is over.";
  return isCheck(state) ? "The king is in check." : "No mate or win of material is threatened.";
}
