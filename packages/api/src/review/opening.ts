import { gameHistory } from "@ferz/movegen";
import { gameOf } from "../state";
import type { GameState } from "../types";
import type { Opening } from "./types";

/** The last named position of the game, in whatever order it was reached. The first call loads the list. */
export async function findOpening(state: GameState): Promise<Opening | undefined> {
  const history = gameHistory(gameOf(state));
  const { OPENINGS } = await import("./opening-names");
  return history.map(({ position }) => OPENINGS.get(position.key)).findLast(Boolean);
}
