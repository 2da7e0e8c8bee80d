import type { Side } from "@ferz/ui";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ClockFace } from "../board/clock-face";
import { type Match, runningSide, timeLeft } from "./match";

const TICK_MS = 100;

export function MatchClock({ match, side }: { match: Match; side: Side }): JSX.Element {
  const [, tick] = useState(0);
  const isRunning = runningSide(match) === side;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => tick(Date.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return <ClockFace side={side} left={timeLeft(match, side, Date.now())} isRunning={isRunning} />;
}
