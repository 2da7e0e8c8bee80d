// Names the tactics in a line that wins. A pattern counts only if the line goes on to profit from it.
import type { Position } from "@ferz/board";
import { attacksOf, between, kingAttacks, lineThrough, pawnAttacks } from "@ferz/board/core";
import { exchangeAtLeast, isCheckmate, legalMoves } from "@ferz/movegen";
import {
  type Bitboard,
  type Color,
  contains,
  destination,
  EMPTY,
  first,
  kindOf,
  MoveKind,
  only,
  opposite,
  origin,
  Role,
  relativeRank,
  type Square,
  squaresOf,
} from "@ferz/types";
import type { Motif } from "../types";
import { type Step, VALUES } from "./play-out";

/** One of the winner's moves, in its line. */
interface Moment extends Step {
  readonly us: Color;
  readonly them: Color;
  readonly ply: number;
  /** The loser's move before it. */
  readonly previous: Step | undefined;
  /** The rest of the line, from the loser's reply. */
  readonly later: readonly Step[];
}

/** One piece bearing on another. */
export type Attack = readonly [from: Square, to: Square];
/** The attacks that make up the pattern, if the move has it. */
type Detector = (moment: Moment) => readonly Attack[] | undefined;

export interface Finding {
  readonly motif: Motif;
  readonly ply: number;
  readonly attacks: readonly Attack[];
}

const valueAt = (position: Position, square: Square): number => VALUES[position.roleAt(square)];

const attackersOf = (
  position: Position,
  square: Square,
  color: Color,
  occupied = position.occupied(),
): Bitboard => position.attackers(square, occupied) & position.byColor(color) & occupied;

function reachOf(position: Position, square: Square, color: Color): Bitboard {
  const role = position.roleAt(square);
  return role === Role.Pawn ? pawnAttacks(color, square) : attacksOf(role, square, position.occupied());
}

/** Whether `owner` could not take back, even through the capturer. */
const isLoose = (position: Position, square: Square, owner: Color, capturer: Square): boolean =>
  attackersOf(position, square, owner, position.occupied() & ~only(capturer)) === EMPTY;

/** Whether the piece on `from` would gain by taking the one on `to`. */
const threatens = (position: Position, from: Square, to: Square, owner: Color): boolean =>
  valueAt(position, to) > valueAt(position, from) || isLoose(position, to, owner, from);

const isPiece = (role: Role): boolean => role !== Role.None && role !== Role.Pawn;

/** The winner's later move that takes the piece now on `square`, wherever it has fled. */
function captureOf(square: Square, [reply, next, ...rest]: readonly Step[]): Step | undefined {
  if (!next) return undefined;
  const at = reply.from === square ? reply.to : square;
  return next.to === at ? next : captureOf(at, rest);
}

const hangingPiece: Detector = ({ ply, before, from, to, victim, them, previous, later: [reply, next] }) => {
  if (ply > 0 || !isPiece(victim) || !isLoose(before, to, them, from)) return undefined;
  const isRecapture = previous?.to === to && VALUES[previous.victim] >= VALUES[victim];
  const isPaidFor = reply && VALUES[reply.victim] > VALUES[next?.victim ?? Role.None];
  return isRecapture || isPaidFor ? undefined : [];
};

const fork: Detector = ({ after, to, us, them, later }) => {
  const targets = squaresOf(reachOf(after, to, us) & after.byColor(them)).filter(
    (target) => isPiece(after.roleAt(target)) && threatens(after, to, target, them),
  );
  // To take the forker is an answer, unless it costs a greater piece.
  const [reply, next] = later;
  const isAnswered =
    reply?.to === to && (next?.to !== to || valueAt(after, reply.from) <= valueAt(after, to));
  const isCashed = !isAnswered && targets.some((target) => captureOf(target, later));
  return targets.length >= 2 && isCashed ? targets.map((target) => [to, target]) : undefined;
};

const discoveredAttack: Detector = ({ after, move, from, to, them, later }) => {
  if (kindOf(move) === MoveKind.Castle) return undefined;
  const uncovers = (slider: Square, target: Square): boolean =>
    slider !== to && contains(between(slider, target), from);
  const king = after.kingOf(them);
  const checker = squaresOf(after.checkers).find((slider) => uncovers(slider, king));
  if (checker !== undefined) return [[checker, king]];
  const [reply, next] = later;
  const isCashed = next && next.victim !== Role.None && reply.to !== next.to && uncovers(next.from, next.to);
  return isCashed ? [[next.from, next.to]] : undefined;
};

const skewer: Detector = ({ after, to, later: [reply, next] }) => {
  if (next?.from !== to || !isPiece(next.victim) || reply.to === next.to) return undefined;
  const hasFled =
    contains(between(to, next.to), reply.from) && valueAt(after, reply.from) > VALUES[next.victim];
  return hasFled ? [[to, next.to]] : undefined;
};

/** A piece is pinned to its king, and so cannot take the mover or stop its mate, or cannot flee and is lost. */
const pin: Detector = ({ after, to, us, them, later }) => {
  const king = after.kingOf(them);
  for (const pinned of squaresOf(after.pinned & after.byColor(them))) {
    const line = lineThrough(king, pinned);
    const pinner = first(attackersOf(after, pinned, us) & line);
    const barred = reachOf(after, pinned, them) & ~line;
    const cannotTake = contains(barred, to) && threatens(after, pinned, to, us);
    // A pawn does not block on the squares that it attacks.
    const parries = after.checkers | (isPiece(after.roleAt(pinned)) ? between(to, king) : EMPTY);
    const cannotParry = after.checkers === only(to) && (barred & parries) !== EMPTY && isCheckmate(after);
    const isAttacked = contains(reachOf(after, to, us), pinned) && threatens(after, to, pinned, them);
    const isLost = isAttacked && isPiece(after.roleAt(pinned)) && captureOf(pinned, later);
    if (cannotTake || cannotParry || isLost) return [[pinner, king]];
  }
  return undefined;
};

const trappedPiece: Detector = ({ after, to, us, them, later }) => {
  if (after.inCheck()) return undefined;
  const escapes = legalMoves(after).filter((move) => exchangeAtLeast(after, move, 0));
  const trapped = squaresOf(reachOf(after, to, us) & after.byColor(them) & ~after.pinned).find(
    (square) =>
      isPiece(after.roleAt(square)) &&
      threatens(after, to, square, them) &&
      !escapes.some((move) => origin(move) === square || destination(move) === to) &&
      captureOf(square, later),
  );
  return trapped === undefined ? undefined : [[to, trapped]];
};

const promotion: Detector = ({ move }) => (kindOf(move) === MoveKind.Promotion ? [] : undefined);

const mate: Detector = ({ after, them }) =>
  isCheckmate(after) ? squaresOf(after.checkers).map((checker) => [checker, after.kingOf(them)]) : undefined;

/** The king is mated along its first rank, behind men of its own that are not even attacked. */
const backRankMate: Detector = (moment) => {
  const { after, us, them } = moment;
  const [king, rank] = [after.kingOf(them), relativeRank(them, 0)];
  const isWalledIn = squaresOf(kingAttacks(king) & ~rank).every(
    (square) => contains(after.byColor(them), square) && attackersOf(after, square, us) === EMPTY,
  );
  return contains(rank, king) && (after.checkers & rank) !== EMPTY && isWalledIn ? mate(moment) : undefined;
};

/** Of two that one move has, the earlier here explains it better. */
const DETECTORS: Record<Motif, Detector> = {
  hangingPiece,
  discoveredAttack,
  fork,
  skewer,
  pin,
  trappedPiece,
  promotion,
  backRankMate,
  mate,
};

/** Short of mate, a pattern after the winner's third move is seldom why the line wins. */
const TACTIC_PLIES = 5;
const MATES: readonly Motif[] = ["backRankMate", "mate"];

/** Each motif once, in the order of the line. `previous` is the move that the line answers. */
export function findMotifs(steps: readonly Step[], previous: Step | undefined): Finding[] {
  const found = new Map<Motif, Finding>();
  for (let ply = 0; ply < steps.length; ply += 2) {
    const us = steps[ply].before.turn;
    const moment = {
      ...steps[ply],
      us,
      them: opposite(us),
      ply,
      previous: steps[ply - 1] ?? previous,
      later: steps.slice(ply + 1),
    };
    for (const motif of ply < TACTIC_PLIES ? (Object.keys(DETECTORS) as Motif[]) : MATES) {
      const attacks = found.has(motif) ? undefined : DETECTORS[motif](moment);
      if (attacks) found.set(motif, { motif, ply, attacks });
    }
  }
  return [...found.values()];
}
