import type { Position } from "@ferz/board/core";
import { exchangeAtLeast, generate, MoveList, Moves } from "@ferz/movegen/core";

/** More than a bishop for a knight, and less than a pawn. */
const CLEAR_GAIN = 50;

const noisy = new MoveList();

/** The search settles checks and winning captures itself, so the network need learn few of them. */
export function isQuiet(position: Position): boolean {
  if (position.inCheck()) return false;
  noisy.clear();
  generate<MoveList>(position, Moves.Noisy, noisy);
  for (let i = 0; i < noisy.length; i++) if (exchangeAtLeast(position, noisy.at(i), CLEAR_GAIN)) return false;
  return true;
}
