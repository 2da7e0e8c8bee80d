// A line as it goes on the board, and the material that it wins.
import type { Position } from "@ferz/board";
import { exchangeAtLeast, legalMoves, positionAfter } from "@ferz/movegen";
import { parseUciMove } from "@ferz/notation";
import {
  type Color,
  destination,
  type Move,
  NO_MOVE,
  opposite,
  origin,
  Role,
  type Square,
  squaresOf,
} from "@ferz/types";
import type { NotatedMove } from "../../types";

export interface Step {
  readonly before: Position;
  readonly after: Position;
  readonly move: Move;
  readonly from: Square;
  readonly to: Square;
  /** `Role.None` unless it is a capture. */
  readonly victim: Role;
}

/** In pawns, by `Role`, as players count them. */
export const VALUES: readonly number[] = [1, 3, 3, 5, 9, 100, 0];
/** The most valuable first. */
const MATERIAL = [Role.Queen, Role.Rook, Role.Bishop, Role.Knight, Role.Pawn];
/** In plies. The far end of an engine's line is its least certain part. */
const HORIZON = 12;

export function stepOf(before: Position, move: Move): Step {
  const victim = move === NO_MOVE ? Role.None : before.victimOf(move);
  return {
    before,
    after: positionAfter(before, move),
    move,
    from: origin(move),
    to: destination(move),
    victim,
  };
}

/** As far as the moves are legal. */
export function playOut(start: Position, moves: readonly NotatedMove[]): Step[] {
  const steps: Step[] = [];
  for (const { uci } of moves) {
    const before = steps.at(-1)?.after ?? start;
    const move = parseUciMove(before, uci);
    if (move === undefined) break;
    steps.push(stepOf(before, move));
  }
  return steps;
}

const count = (position: Position, color: Color, role: Role): number =>
  squaresOf(position.pieces(color, role)).length;

const leadOf = (position: Position, side: Color): number =>
  MATERIAL.reduce(
    (sum, role) => sum + VALUES[role] * (count(position, side, role) - count(position, opposite(side), role)),
    0,
  );

/** Whether material can be counted after a step: no check, capture or promotion is under way. */
function isSettled({ after }: Step, next: Step | undefined): boolean {
  if (after.inCheck()) return false;
  if (next) return after.isQuiet(next.move) && !next.after.inCheck();
  return !legalMoves(after).some((move) => !after.isQuiet(move) && exchangeAtLeast(after, move, 1));
}

export interface Gain {
  /** Negative for a loss. */
  readonly pawns: number;
  /** How much of the line it takes. */
  readonly plies: number;
}

/** What `side` has gained since `start` wherever the line is settled. */
export const gainsAlong = (start: Position, steps: readonly Step[], side: Color): Gain[] =>
  steps
    .slice(0, HORIZON)
    .flatMap((step, ply) =>
      isSettled(step, steps[ply + 1])
        ? { pawns: leadOf(step.after, side) - leadOf(start, side), plies: ply + 1 }
        : [],
    );

/** The first gain that is kept to the end, give or take a pawn. A pawn counts only if no more is won. */
export function lastingGain(gains: readonly Gain[]): Gain | undefined {
  const firstOf = (least: number): Gain | undefined =>
    gains.find((gain, index) =>
      gains.slice(index).every(({ pawns }) => pawns >= Math.max(least, gain.pawns - 1)),
    );
  return firstOf(2) ?? firstOf(1);
}

export interface Trade {
  readonly won: readonly Role[];
  readonly given: readonly Role[];
  /** Who has a new piece at the end. */
  readonly promoters: readonly Color[];
}

/** What `side` took and gave between two positions, less the even exchanges. */
export function tradeBetween(start: Position, end: Position, side: Color): Trade {
  const lost = (color: Color, role: Role): number => count(start, color, role) - count(end, color, role);
  const surplus = (color: Color): Role[] =>
    MATERIAL.flatMap((role) =>
      Array(Math.max(0, lost(color, role) - lost(opposite(color), role))).fill(role),
    );
  const [won, given] = [surplus(opposite(side)), surplus(side)];
  const isMinor = (role: Role): boolean => VALUES[role] === VALUES[Role.Knight];
  while (won.some(isMinor) && given.some(isMinor))
    for (const roles of [won, given]) roles.splice(roles.findIndex(isMinor), 1);
  const promoters = [side, opposite(side)].filter((color) => MATERIAL.some((role) => lost(color, role) < 0));
  return { won, given, promoters };
}
