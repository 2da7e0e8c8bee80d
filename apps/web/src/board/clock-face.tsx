import { type Side, sideName } from "@ferz/ui";
import type { JSX } from "preact";

const SHORT_OF_TIME_MS = 10_000;

interface ClockFaceProps {
  readonly side: Side;
  /** In milliseconds. */
  readonly left: number;
  readonly isRunning?: boolean;
}

export function ClockFace({ side, left, isRunning }: ClockFaceProps): JSX.Element {
  const classes = ["clock", isRunning && "running", left < SHORT_OF_TIME_MS && "short"];
  return (
    <span class={classes.filter(Boolean).join(" ")} role="timer" aria-label={`${sideName(side)}'s clock`}>
      {formatTime(left)}
    </span>
  );
}

/** As in `72:00:00`, `4:59` and, with tenths in the last ten seconds, `0:09.4`. */
export function formatTime(milliseconds: number): string {
  const hours = Math.floor(milliseconds / 3_600_000);
  const rest = new Date(milliseconds).toISOString().slice(14, milliseconds < SHORT_OF_TIME_MS ? 21 : 19);
  return hours > 0 ? `${hours}:${rest}` : rest.replace(/^0/, "");
}
