// Playing moves that may be null moves. Unchecked: each must be legal, or else `NO_MOVE` while not in check.
import { Position, Undo } from "@ferz/board";
import type { Game } from "@ferz/movegen";
import { type Move, NO_MOVE } from "@ferz/types";

const undo = new Undo();

export function makeOrPass(position: Position, move: Move): void {
  if (move === NO_MOVE) position.makeNull(undo);
  else position.make(move, undo);
}

export function playOrPass(game: Game, move: Move): Game {
  const position = new Position();
  position.copyFrom(game.position);
  makeOrPass(position, move);
  return { position, previous: game, lastMove: move, plies: game.plies + 1 };
}
