import { formatFen } from "@ferz/board";
import type { Game } from "@ferz/movegen";
import { gameOfCopy } from "./copy";
import { boardOf, COLORS, freezeGetters, notate } from "./names";
import type { Board, GameState, NotatedMove } from "./types";

const games = new WeakMap<GameState, Game>();

export function stateOf(game: Game, chess960: boolean, known?: GameState): GameState {
  const { position, previous: before } = game;
  // A copy may change, and a Proxy could not be cloned, so neither becomes a part of this state.
  let previous = known && games.has(known) ? known : undefined;
  let board: Board | undefined;
  const lastMove = before && notate(before.position, game.lastMove, position, chess960);
  // Each object is behind a getter, so that a deep Proxy may wrap it.
  const state: GameState = freezeGetters({
    get board(): Board {
      board ??= boardOf(position);
      return board;
    },
    turn: COLORS[position.turn],
    fen: formatFen(position),
    chess960,
    get lastMove(): NotatedMove | undefined {
      return lastMove;
    },
    // On demand, since few who read a game look at all its positions.
    get previous(): GameState | undefined {
      previous ??= before && stateOf(before, chess960);
      return previous;
    },
  });
  games.set(state, game);
  return state;
}

/** Throws a `TypeError` for a copy of a state that has been damaged. */
export const gameOf = (state: GameState): Game => games.get(state) ?? gameOfCopy(state, games);

/** From the start of the game to this state. */
export function getStates(last: GameState): GameState[] {
  const states: GameState[] = [];
  for (let state: GameState | undefined = last; state; state = state.previous) states.push(state);
  return states.reverse();
}
