import { err, ok, type Result } from "@ferz/types";
import * as v from "valibot";
import { amount, several, struct, type TypeOf } from "../record/shape";

/** In milliseconds. With `moves`, the base time is added again after every so many. */
const TIME_CONTROL = struct({ base: amount, increment: amount, moves: v.optional(several) });
export type TimeControl = TypeOf<typeof TIME_CONTROL>;

/** What bounds an engine's thinking. Every limit given holds. */
export const LIMITS = struct({
  tc: v.optional(TIME_CONTROL),
  movetime: v.optional(several),
  nodes: v.optional(several),
  depth: v.optional(several),
});
export type Limits = TypeOf<typeof LIMITS>;

export const hasLimits = ({ tc, movetime, nodes, depth }: Limits): boolean =>
  (tc ?? movetime ?? nodes ?? depth) !== undefined;

/** `[moves/][minutes:]seconds[+increment]`, as in `10+0.1`, `40/60` and `2:30+1`. `0/` and `inf/` mean all the moves. */
export function parseTimeControl(text: string): Result<TimeControl, string> {
  const [, moves, minutes = "0", seconds, increment = "0"] =
    /^(?:(?:0|inf|infinite|([1-9]\d{0,3}))\/)?(?:(\d{1,4}):)?(\d{1,6}(?:\.\d*)?|\.\d+)s?(?:\+(\d{1,6}(?:\.\d*)?|\.\d+)s?)?$/.exec(
      text.replaceAll(" ", ""),
    ) ?? [];
  const control = {
    base: Math.round(1000 * (60 * Number(minutes) + Number(seconds))),
    increment: Math.round(1000 * Number(increment)),
  };
  if (!(control.base + control.increment > 0))
    return err("expected seconds and an increment, as in 10+0.1, or moves and seconds, as in 40/60");
  return ok(moves ? { ...control, moves: Number(moves) } : control);
}

/** A time control, or null for `inf`: no clock. */
export const parseClock = (text: string): Result<TimeControl | null, string> =>
  /^inf(?:inite)?$/i.test(text.trim()) ? ok(null) : parseTimeControl(text);

/** As PGN's TimeControl tag has it. */
export const formatTimeControl = ({ base, increment, moves }: TimeControl): string =>
  `${moves ? `${moves}/` : ""}${base / 1000}${increment ? `+${increment / 1000}` : ""}`;

export function describeLimits({ tc, movetime, nodes, depth }: Limits): string {
  return [
    tc && `${formatTimeControl(tc)} s`,
    movetime && `${movetime} ms a move`,
    nodes && `${nodes} nodes a move`,
    depth && `depth ${depth}`,
  ]
    .filter(Boolean)
    .join(", ");
}
