import { mainLine } from "@ferz/notation";
import type { GameTree } from "../types";
import { summarise } from "./judge";
import type { CurrentReview, MoveReview } from "./types";

/** What still holds of a review after the game has been edited. */
export function currentReview(tree: GameTree, reviewed: readonly MoveReview[]): CurrentReview {
  const nodes = mainLine(tree);
  const fork = reviewed.findIndex(({ move }, ply) => move.uci !== nodes[ply]?.move?.uci);
  const moves = fork < 0 ? reviewed : reviewed.slice(0, fork);
  const [white, black] = [summarise(moves, "white"), summarise(moves, "black")];
  return { moves, white, black, isComplete: moves.length === nodes.length };
}
