import { useLayoutEffect, useMemo } from "preact/hooks";
import { networkDownload } from "../engine/network";
import { useObserved } from "../observable";
import { restarted } from "./clock";
import { flagged, type Match, runningSide, timeLeft } from "./match";

/**
 * Ends the game when a flag falls, and returns the match as it runs now. The player's time passes even while
 * the page is closed. Ferz cannot think then, nor before its network has come, so its turn begins when it can.
 */
export function useClock(stored: Match, onChange: (match: Match) => void): Match {
  const isLoaded = useObserved(networkDownload).kind === "loaded";
  const ferzReadyAt = useMemo(() => (isLoaded ? Date.now() : undefined), [isLoaded]);
  const match = useMemo(() => {
    const { clock, state, player } = stored;
    if (!clock || state.turn === player) return stored;
    return { ...stored, clock: restarted(clock, ferzReadyAt && Math.max(ferzReadyAt, clock.since ?? 0)) };
  }, [stored, ferzReadyAt]);

  useLayoutEffect(() => {
    const side = runningSide(match);
    const timer = side && setTimeout(() => onChange(flagged(match)), timeLeft(match, side, Date.now()));
    return () => clearTimeout(timer);
  }, [match]);
  return match;
}
