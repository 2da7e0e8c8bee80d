import type { Side } from "@ferz/ui";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MatchInfo } from "../../record/match";
import { formatClock, formatEvaluation, toneOf } from "./format";
import { lastMoveOf, type PlayedGame } from "./played-game";

const TICK_MS = 100;

interface PlayerProps {
  readonly match: MatchInfo;
  readonly game: PlayedGame;
  readonly side: Side;
  readonly plies: number;
  /** Set while this side's clock runs. */
  readonly thinkingSince?: number;
}

/** An engine's name, its latest evaluation from White's side, and its clock. */
export function Player({ match, game, side, plies, thinkingSince }: PlayerProps): JSX.Element {
  const { score, depth, clock = game.clocks[side === "white" ? 0 : 1] } = lastMoveOf(game, side, plies) ?? {};
  return (
    <div class="player">
      <span class={`name ${toneOf(game[side])}`}>{match.engines[game[side]].name}</span>
      <span class="muted">
        {score && formatEvaluation(score, side)}
        {depth !== undefined && ` · depth ${depth}`}
      </span>
      {clock !== null && <Clock remaining={clock} runningSince={thinkingSince} />}
    </div>
  );
}

function Clock({ remaining, runningSince }: { remaining: number; runningSince?: number }): JSX.Element {
  const isRunning = runningSince !== undefined;
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => tick((ticks) => ticks + 1), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  const spent = isRunning ? performance.now() - runningSince : 0;
  return <span class={isRunning ? "clock running" : "clock"}>{formatClock(remaining - spent)}</span>;
}
