import { useLayoutEffect, useMemo } from "preact/hooks";
import { isNetworkLoaded } from "../engine/network";
import type { Autosaved } from "../storage/autosaved";
import { started } from "./clock";
import { flagged, type Match, paused, runningSide, timeLeft } from "./match";
import { onLeaving } from "./on-leaving";

/** Returns the match as it runs now. Ends it when a flag falls, and pauses it when the player turns to something else. */
export function useClock(game: Autosaved<Match>): Match {
  const stored = game.current.value;
  const isLoaded = isNetworkLoaded.value;
  const ferzReadyAt = useMemo(() => (isLoaded ? Date.now() : undefined), [isLoaded]);
  // Ferz's turn begins only once it has its network.
  const match = useMemo(() => {
    const { clock, state, player } = stored;
    if (clock?.since === undefined || state.turn === player) return stored;
    return { ...stored, clock: started(clock, ferzReadyAt && Math.max(ferzReadyAt, clock.since)) };
  }, [stored, ferzReadyAt]);

  useLayoutEffect(() => {
    const side = runningSide(match);
    // Other work may have been opened since this was drawn.
    const fall = (): unknown => game.current.value === stored && game.change(flagged(match));
    const timer = side && setTimeout(fall, timeLeft(match, side, Date.now()));
    return () => clearTimeout(timer);
  }, [match]);

  useLayoutEffect(() => {
    function pause(): void {
      const next = paused(game.current.value);
      if (next !== game.current.value) game.browse(next);
    }
    const stopListening = onLeaving(pause);
    return () => {
      stopListening();
      pause();
    };
  }, []);
  return match;
}
