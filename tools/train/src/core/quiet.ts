// Quiet positions, and the captures that lead to them. These are judged by material alone, which needs no network.
import { type Position, Undo } from "@ferz/board/core";
import { exchangeAtLeast, generate, immediateGain, MoveList, Moves } from "@ferz/movegen/core";
import { INFINITE, type Move, NO_MOVE, type Score } from "@ferz/types/core";

/** In place of a gain, where the line ends in mate or goes on too long. */
export const UNSETTLED: Score = -INFINITE;
const MAX_PLIES = 10;
/** More than a bishop for a knight, and less than a pawn. */
const CLEAR_GAIN = 50;

const moves = new MoveList();
const undo = new Undo();

/** The search settles checks and winning captures itself, so the network need learn few of them. */
export function isQuiet(position: Position): boolean {
  return !position.inCheck() && forcedMove(position) === NO_MOVE;
}

/** Makes `move`, the forced one, and others until the position is quiet. Returns what the side to move has won by then. */
export function settle(position: Position, move: Move): Score {
  let gain = 0;
  for (let ply = 0; ply < MAX_PLIES; ply++) {
    if (move === NO_MOVE) return position.inCheck() ? UNSETTLED : gain;
    gain += (1 - 2 * (ply & 1)) * immediateGain(position, move);
    position.make(move, undo);
    move = forcedMove(position);
  }
  return UNSETTLED;
}

/** The largest capture that wins material, or else a way out of check. */
export function forcedMove(position: Position): Move {
  const inCheck = position.inCheck();
  moves.clear();
  generate<MoveList>(position, inCheck ? Moves.All : Moves.Noisy, moves);
  let best = inCheck && moves.length > 0 ? moves.at(0) : NO_MOVE;
  let most = -1;
  for (let i = 0; i < moves.length; i++) {
    const gain = immediateGain(position, moves.at(i));
    if (gain <= most || !exchangeAtLeast(position, moves.at(i), inCheck ? 0 : CLEAR_GAIN)) continue;
    best = moves.at(i);
    most = gain;
  }
  return best;
}
