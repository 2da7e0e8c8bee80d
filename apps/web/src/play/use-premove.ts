import { applyMove, type Move } from "@ferz/api";
import { useKeys } from "@ferz/ui";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Match, matchEnding, withMove } from "./match";

/** A move queued while Ferz thinks. It is played once Ferz has moved, if it is legal then, and otherwise dropped. */
export function usePremove(
  match: Match,
  onChange: (match: Match) => void,
): [premove: Move | undefined, queue: (move?: Move) => void] {
  const [queued, setQueued] = useState<{ move: Move; match: Match }>();
  useKeys({ Escape: queued && (() => setQueued(undefined)) });

  const isOver = matchEnding(match) !== undefined;
  const isSameSide = queued?.match.player === match.player && !isOver;
  const isWaiting = isSameSide && queued.match.state === match.state;
  useLayoutEffect(() => {
    if (!queued || isWaiting) return;
    setQueued(undefined);
    if (!isSameSide || match.state.previous?.fen !== queued.match.state.fen) return;
    const played = applyMove(match.state, queued.move);
    if (!played.error) onChange(withMove(match, played.state));
  }, [match, queued]);

  return [isWaiting ? queued.move : undefined, (move) => setQueued(move && { move, match })];
}
