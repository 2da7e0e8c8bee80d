import type { Random } from "@ferz/types";
import { type Game, play } from "./game";
import { legalMoves } from "./moves";

/** Plays on at random, stopping early only where no move is legal. */
export function playRandomly(start: Game, plies: number, random: Random): Game {
  let game = start;
  for (let ply = 0; ply < plies; ply++) {
    const moves = legalMoves(game.position);
    if (moves.length === 0) break;
    game = play(game, moves[random.below(moves.length)]);
  }
  return game;
}
