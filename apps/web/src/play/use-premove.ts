import { applyMove, type Move } from "@ferz/api";
import { useKeys } from "@ferz/ui";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Match, matchEnding, withMove } from "./match";

export interface Premove extends Move {
  /** If it was typed. Which piece `Nd2` means may depend on Ferz's move. */
  readonly text?: string;
}

/** A move queued while Ferz thinks. It is played once Ferz has moved, if it is legal then, and otherwise dropped. */
export function usePremove(
  match: Match,
  onChange: (match: Match) => void,
): [premove: Premove | undefined, queue: (move?: Premove) => void] {
  const [queued, setQueued] = useState<{ move: Premove; match: Match }>();
  useKeys({ Escape: queued && (() => setQueued(undefined)) });

  const isSameGame = queued?.match.startedAt === match.startedAt && !matchEnding(match);
  const isWaiting = isSameGame && queued.match.state === match.state;
  useLayoutEffect(() => {
    if (!queued || isWaiting) return;
    setQueued(undefined);
    if (!isSameGame || match.state.previous?.fen !== queued.match.state.fen) return;
    const played = applyMove(match.state, queued.move.text ?? queued.move);
    if (!played.error) onChange(withMove(match, played.state));
  }, [match, queued]);

  return [isWaiting ? queued.move : undefined, (move) => setQueued(move && { move, match })];
}
