// What a line wins by force, as the board shows it.
import type { Position } from "@ferz/board";
import { type Game, isCheckmate } from "@ferz/movegen";
import { opposite, Role } from "@ferz/types";
import { SQUARES } from "../../names";
import type { Arrow, Line, NotatedMove } from "../../types";
import { SHORT_MATE } from "../judge";
import type { Tactic } from "../types";
import { type Finding, findMotifs } from "./motifs";
import {
  gainsAlong,
  lastingGain,
  playOut,
  type Step,
  stepOf,
  type Trade,
  tradeBetween,
  VALUES,
} from "./play-out";

export interface Win {
  /** Cut where the point is made. */
  readonly moves: readonly NotatedMove[];
  readonly steps: readonly Step[];
  readonly findings: readonly Finding[];
  /** Infinite for a mate. */
  readonly pawns: number;
  /** Undefined for a mate. */
  readonly trade?: Trade;
  /** Whether it only takes back what the move before it took. */
  readonly isRecapture: boolean;
}

/** Material that takes longer to win, and by no tactic, is only one way that the game might go. */
export const PLAIN_PLIES = 7;
/** A mere pawn that falls later than this may as well be a gambit. */
const PAWN_PLIES = 3;

/** For the side to move in `game`. Material is counted from `start`. */
export function winOf(game: Game, line: Line, start: Position = game.position): Win | undefined {
  const side = game.position.turn;
  const played = playOut(game.position, line.moves);
  const previous = game.previous && stepOf(game.previous.position, game.lastMove);
  const cutAt = (plies: number, pawns: number, trade?: Trade): Win => {
    const steps = played.slice(0, plies);
    const findings = findMotifs(steps, previous);
    const isRecapture = previous?.to === steps[0].to && pawns <= VALUES[previous.victim];
    return { moves: line.moves.slice(0, plies), steps, findings, pawns, trade, isRecapture };
  };
  const mates =
    line.mate !== undefined && played.length % 2 === 1 && isCheckmate(played[played.length - 1].after);
  const gain = lastingGain(gainsAlong(start, played, side));
  // A person sees the loss of a piece sooner than a long mate.
  const isMateClearer = played.length < 2 * SHORT_MATE || !gain || gain.pawns < 2;
  if (mates && isMateClearer) return cutAt(played.length, Infinity);
  if (!gain) return undefined;
  const trade = tradeBetween(start, played[gain.plies - 1].after, side);
  const win = cutAt(gain.plies, gain.pawns, trade);
  const isPrompt = played
    .slice(0, PAWN_PLIES)
    .some(({ victim }, ply) => ply % 2 === 0 && victim !== Role.None);
  const isPlain = win.findings.length > 0 || (gain.plies <= PLAIN_PLIES && (gain.pawns > 1 || isPrompt));
  return isPlain && !trade.promoters.includes(opposite(side)) ? win : undefined;
}

/** The finding that a sentence names: a mate itself, or else the first. */
export const pointOf = ({ findings, trade }: Win): Finding | undefined =>
  trade ? findings[0] : findings.find(({ motif }) => motif === "backRankMate" || motif === "mate");

/** Arrows for later moves than these would start from squares that make no sense yet. */
const DRAWN_PLIES = 5;

export function tacticOf(win: Win): Tactic {
  const { moves, findings } = win;
  const point = pointOf(win);
  const drawn = point && point.ply < DRAWN_PLIES ? point : { ply: 0, attacks: [] };
  const arrows: Arrow[] = [
    ...moves
      .filter((_, ply) => ply % 2 === 0 && ply <= drawn.ply)
      .map(({ from, to }): Arrow => ({ color: "red", from, to })),
    ...drawn.attacks.map(([from, to]): Arrow => ({ color: "yellow", from: SQUARES[from], to: SQUARES[to] })),
  ];
  return { moves, motifs: findings.map(({ motif }) => motif), arrows };
}
