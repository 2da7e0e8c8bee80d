// A chess clock as plain data. All times are in milliseconds.

export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
}

export interface Clock extends TimeControl {
  /** What the mover had left after each half-move, increment included. */
  readonly readings: readonly number[];
  /** How much of the present turn had gone when the clock last stopped. */
  readonly spent?: number;
  /** When it last started, by `Date.now`. Absent while it stands. */
  readonly since?: number;
}

/** Each side's first move is not timed. */
const FREE_PLIES = 2;

export const newClock = ({ initial, increment }: TimeControl): Clock => ({
  initial,
  increment,
  readings: [],
});

const spentBy = ({ spent = 0, since }: Clock, now: number): number =>
  spent + Math.max(0, now - (since ?? now));

/** The time of the side to move. */
export const moverTime = (clock: Clock, now: number): number =>
  Math.max(0, (clock.readings.at(-2) ?? clock.initial) - spentBy(clock, now));

/** The time of the side that has just moved. */
export const lastReading = ({ initial, readings }: Clock): number => readings.at(-1) ?? initial;

export const started = (clock: Clock, now: number | undefined): Clock => ({
  ...clock,
  since: clock.readings.length < FREE_PLIES ? undefined : now,
});

export const stopped = (clock: Clock, now: number): Clock => ({
  ...clock,
  spent: spentBy(clock, now),
  since: undefined,
});

export function pressed(clock: Clock, now: number): Clock {
  const { readings, increment } = clock;
  const left = moverTime(clock, now) + (readings.length < FREE_PLIES ? 0 : increment);
  return started({ ...clock, readings: [...readings, left], spent: 0 }, now);
}

export const rewound = (clock: Clock, plies: number, now: number): Clock =>
  started({ ...clock, readings: clock.readings.slice(0, clock.readings.length - plies), spent: 0 }, now);
