// A win in English, as the side that allows it, misses it or threatens it would say.
import { only, Role } from "@ferz/types";
import { PIECE_TYPES } from "../../names";
import { MOTIF_NAMES } from "../words";
import type { Trade } from "./play-out";
import { pointOf, type Win } from "./win";

const NUMBERS = ["a", "two", "three", "four", "five", "six", "seven", "eight"];

function listOf(roles: readonly Role[]): string {
  const names = [...new Set(roles)].map((role) => {
    const count = roles.filter((each) => each === role).length;
    if (count > 1) return `${NUMBERS[count - 1]} ${PIECE_TYPES[role]}s`;
    return role === Role.Queen ? "the queen" : `a ${PIECE_TYPES[role]}`;
  });
  return new Intl.ListFormat("en-GB").format(names);
}

const materialOf = ({ won, given }: Trade): string =>
  given.length > 0 ? `${listOf(won)} for ${listOf(given)}` : listOf(won);

const mateOf = (win: Win): string =>
  `${pointOf(win)?.motif === "backRankMate" ? "a back-rank mate" : "mate"} in ${Math.ceil(win.moves.length / 2)}`;

/** As in `the fork Nc7+`, or `Rxd8+ and then the fork Nc7+`. */
function meansOf(win: Win): string {
  const { moves, steps } = win;
  const point = pointOf(win);
  if (!point || point.motif === "hangingPiece") return moves[0].san;
  const { motif, ply, attacks } = point;
  const { san } = moves[ply];
  const { after } = steps[ply];
  const isCheck = motif === "discoveredAttack" && (after.checkers & only(attacks[0][0])) !== 0n;
  let means = `the ${isCheck ? "discovered check" : MOTIF_NAMES[motif]} ${san}`;
  if (motif === "trappedPiece") means = `the trap ${san}`;
  // The pin may have stood before the move that uses it.
  if (motif === "pin" && attacks[0][0] !== steps[ply].to) means = `${san}, using a pin`;
  return ply === 0 ? means : `${moves[0].san} and ${ply === 2 ? "then" : "later"} ${means}`;
}

const gainOf = (trade: Trade): string =>
  trade.promoters.length > 0 ? "promote a pawn" : `win ${materialOf(trade)}`;

export function describeAllowed(win: Win): string {
  const { trade, findings, steps, moves } = win;
  if (!trade) return `It allows ${mateOf(win)}.`;
  if (trade.promoters.length > 0) return `It lets a pawn promote after ${moves[0].san}.`;
  const hangs = findings[0]?.motif === "hangingPiece" && trade.won.includes(steps[0].victim);
  return hangs && trade.won.length === 1 && trade.given.length === 0
    ? `It leaves ${materialOf(trade)} hanging to ${moves[0].san}.`
    : `It loses ${materialOf(trade)} to ${meansOf(win)}.`;
}

export function describeMissed(win: Win): string {
  if (!win.trade) return `It misses ${mateOf(win)}.`;
  if (win.isRecapture) return `It misses the recapture ${win.moves[0].san}.`;
  return `It misses the chance to ${gainOf(win.trade)} with ${meansOf(win)}.`;
}

export const describeThreat = (side: string, win: Win): string =>
  `${side} threatens ${win.trade ? `to ${gainOf(win.trade)} with ${meansOf(win)}` : `${mateOf(win)} with ${win.moves[0].san}`}.`;
