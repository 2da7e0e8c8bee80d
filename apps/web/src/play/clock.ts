// A chess clock as plain data. All times are in milliseconds.

export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
}

export interface Clock extends TimeControl {
  /** What the mover had left after each half-move, increment included. */
  readonly readings: readonly number[];
  /** When the present turn began, by `Date.now`, so that a reload gains no time. Absent while the clock stands. */
  readonly since?: number;
}

/** Each side's first move is not timed. */
const FREE_PLIES = 2;

export const newClock = ({ initial, increment }: TimeControl): Clock => ({
  initial,
  increment,
  readings: [],
});

/** The time of the side to move. */
export function moverTime({ initial, readings, since }: Clock, now: number): number {
  return Math.max(0, (readings.at(-2) ?? initial) - Math.max(0, now - (since ?? now)));
}

export const waiterTime = ({ initial, readings }: Clock): number => readings.at(-1) ?? initial;

/** Begins the turn afresh at `now`. */
export const restarted = (clock: Clock, now: number | undefined): Clock => ({
  ...clock,
  since: clock.readings.length < FREE_PLIES ? undefined : now,
});

export function pressed(clock: Clock, now: number): Clock {
  const { readings, increment } = clock;
  const left = moverTime(clock, now) + (readings.length < FREE_PLIES ? 0 : increment);
  return restarted({ ...clock, readings: [...readings, left] }, now);
}

export const rewound = (clock: Clock, plies: number, now: number): Clock =>
  restarted({ ...clock, readings: clock.readings.slice(0, clock.readings.length - plies) }, now);

/** As in `1:05:00`, `4:59` and, with tenths in the last ten seconds, `0:09.4`. */
export function formatTime(milliseconds: number): string {
  const text = new Date(milliseconds).toISOString().slice(11, milliseconds < 10_000 ? 21 : 19);
  return text.replace(/^(00:0?|0)/, "");
}
