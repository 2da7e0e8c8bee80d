import type { Position } from "@ferz/board";
import { type Move, NO_MOVE } from "@ferz/types";
import { positionAfter } from "./moves";

/**
 * A position and how it was reached. Immutable: a move adds a link, and shares the past.
 * The library's states and the nodes of a game tree are views of it.
 */
export interface Game {
  readonly position: Position;
  readonly previous: Game | undefined;
  /** The move from `previous`, or `NO_MOVE` at the start and after a null move. */
  readonly lastMove: Move;
  /** Half-moves since the start. */
  readonly plies: number;
}

/** The game owns the position from here on: do not change it. */
export function gameFrom(position: Position): Game {
  return { position, previous: undefined, lastMove: NO_MOVE, plies: 0 };
}

/** Unchecked: the move must be legal, or else `NO_MOVE` while not in check. */
export function play(game: Game, move: Move): Game {
  return {
    position: positionAfter(game.position, move),
    previous: game,
    lastMove: move,
    plies: game.plies + 1,
  };
}

/** The game as it stood at its start, and after each of its moves. */
export function gameHistory(game: Game): Game[] {
  const history: Game[] = [];
  for (let past: Game | undefined = game; past; past = past.previous) history.push(past);
  return history.reverse();
}

/** The keys of up to `limit` earlier positions that could still recur, latest first. */
export function repeatableKeys(game: Game, limit: number): bigint[] {
  const count = Math.min(game.position.halfmoves, limit);
  const keys: bigint[] = [];
  for (let past = game.previous; past && keys.length < count; past = past.previous)
    keys.push(past.position.key);
  return keys;
}
