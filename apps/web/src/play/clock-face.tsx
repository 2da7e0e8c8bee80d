import { type Side, sideName } from "@ferz/ui";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatTime } from "./clock";
import { type Match, runningSide, timeLeft } from "./match";

const TICK_MS = 100;
const SHORT_OF_TIME_MS = 10_000;

export function ClockFace({ match, side }: { match: Match; side: Side }): JSX.Element {
  const [, tick] = useState(0);
  const isRunning = runningSide(match) === side;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => tick(Date.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);

  const left = timeLeft(match, side, Date.now());
  const classes = ["clock", isRunning && "running", left < SHORT_OF_TIME_MS && "short"];
  return (
    <span class={classes.filter(Boolean).join(" ")} role="timer" aria-label={`${sideName(side)}'s clock`}>
      {formatTime(left)}
    </span>
  );
}
