import { parseFen } from "@ferz/board";
import { type Game, gameFrom, play } from "@ferz/movegen";
import { parseUciMove } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { otherSide, type Side, turnOf } from "@ferz/ui";
import type { GameStart, MoveRecord } from "../../record/game";

export interface PlayedGame extends GameStart {
  readonly moves: readonly MoveRecord[];
}

const replayed = new WeakMap<PlayedGame, Game[]>();

/** The game after each number of plies. A running game is replayed only from where it last stood. */
export function replay(game: PlayedGame, chess960: boolean): Game[] {
  const history = replayed.get(game) ?? [gameFrom(unwrap(parseFen(game.fen, { chess960 })))];
  replayed.set(game, history);
  for (const { uci } of game.moves.slice(history.length - 1)) {
    const current = history[history.length - 1];
    const move = parseUciMove(current.position, uci);
    if (move === undefined) throw new Error(`the arena recorded an illegal move: ${uci}`);
    history.push(play(current, move));
  }
  return history;
}

/** Who makes the move at this index. */
export const moverAt = (game: GameStart, index: number): Side =>
  index % 2 === 0 ? turnOf(game.fen) : otherSide(turnOf(game.fen));

/** The side's last move among the first `plies`. */
export function lastMoveOf(game: PlayedGame, side: Side, plies: number): MoveRecord | undefined {
  return game.moves[moverAt(game, plies) === side ? plies - 2 : plies - 1];
}
