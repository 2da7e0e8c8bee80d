// A game between the player and Ferz. Immutable, so that a move found for one match can never land in another.
import { canMate, createInitialGameState, type Difficulty, type GameState } from "@ferz/api";
import { otherSide, type Side } from "@ferz/ui";
import { type Ending, endingOf } from "../ending";
import {
  type Clock,
  lastReading,
  moverTime,
  newClock,
  pressed,
  rewound,
  started,
  stopped,
  type TimeControl,
} from "./clock";

export interface Match {
  readonly state: GameState;
  readonly player: Side;
  readonly difficulty: Difficulty;
  /** By `Date.now`. */
  readonly startedAt: number;
  readonly clock?: Clock;
  /** A timed game that the player has left. Neither the clock nor Ferz goes on. */
  readonly isPaused?: boolean;
  /** The player resigned, or the side to move ran out of time. */
  readonly forfeit?: "resignation" | "time";
}

export interface MatchSettings {
  readonly player: Side;
  readonly difficulty: Difficulty;
  readonly clock?: TimeControl;
}

const NAMED_LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", max: "Full strength" };

export const isLevel = (level: Difficulty): boolean =>
  Number.isFinite(level) || Object.hasOwn(NAMED_LEVELS, level);

export const levelName = (level: Difficulty): string =>
  typeof level === "number" ? `Elo ${level}` : NAMED_LEVELS[level];

/** `start` has no moves before it. */
export function newMatch(
  { player, difficulty, clock }: MatchSettings,
  start = createInitialGameState(),
): Match {
  return { state: start, player, difficulty, startedAt: Date.now(), clock: clock && newClock(clock) };
}

export function matchEnding({ state, player, forfeit }: Match): Ending | undefined {
  if (!forfeit) return endingOf(state);
  if (forfeit === "resignation") return { winner: otherSide(player), reason: "resignation" };
  return canMate(state, otherSide(state.turn))
    ? { winner: otherSide(state.turn), reason: "timeout" }
    : { reason: "timeout against insufficient material" };
}

export function namesOf({ player, difficulty }: Match, you = "You"): Record<Side, string> {
  const ferz = `Ferz (${levelName(difficulty)})`;
  return player === "white" ? { white: you, black: ferz } : { white: ferz, black: you };
}

/** Whose clock is running, if anyone's. */
export const runningSide = (match: Match): Side | undefined =>
  match.clock?.since === undefined || matchEnding(match) ? undefined : match.state.turn;

export function timeLeft(match: Match, side: Side, now: number): number {
  const { clock, state, forfeit } = match;
  if (!clock) return Infinity;
  if (side !== state.turn) return lastReading(clock);
  if (forfeit === "time") return 0;
  return moverTime(runningSide(match) ? clock : { ...clock, since: undefined }, now);
}

export const flagged = (match: Match): Match => ({ ...match, forfeit: "time" });

/** Ferz is not charged for a search that is broken off, since it must begin again. */
function withClockStopped(match: Match, now: number): Match {
  const { clock, state, player } = match;
  return {
    ...match,
    clock: clock && (state.turn === player ? stopped(clock, now) : started(clock, undefined)),
  };
}

export const resigned = (match: Match, now = Date.now()): Match => ({
  ...withClockStopped(match, now),
  isPaused: false,
  forfeit: "resignation",
});

/** The match itself, if it has no clock that runs or that Ferz's move could start. */
export function paused(match: Match, now = Date.now()): Match {
  if (!match.clock?.readings.length || match.isPaused || matchEnding(match)) return match;
  return { ...withClockStopped(match, now), isPaused: true };
}

export const resumed = (match: Match, now = Date.now()): Match => ({
  ...match,
  isPaused: false,
  clock: match.clock && started(match.clock, now),
});

/** A move that comes after the flag has fallen is not played. */
export function withMove(match: Match, state: GameState, now = Date.now()): Match {
  if (timeLeft(match, match.state.turn, now) === 0) return flagged(match);
  return { ...match, state, isPaused: false, clock: match.clock && pressed(match.clock, now) };
}

/** Back to before the player's last move, resignation or fallen flag. Undefined if there is none. */
export function takeBack(match: Match, now = Date.now()): Match | undefined {
  const { previous } = match.state;
  const plies = match.forfeit ? 0 : previous?.turn === match.player ? 1 : 2;
  const state = [match.state, previous, previous?.previous][plies];
  const clock = match.clock && rewound(match.clock, plies, now);
  return state && { ...match, state, clock, isPaused: false, forfeit: undefined };
}
