// The exports of the module that makes games and has them labelled.
import { network } from "@ferz/eval/core";
import { type Address, shl, widen } from "@ferz/types/core";
import { SelfPlay } from "./self-play";

export { writeLeads } from "./leads";
export { useOpenings } from "./playout";
export { relabel, replay } from "./replay";
export { askTeacher, takeScores } from "./teacher/labels";

const selfPlay = new SelfPlay();

/** The player is the network that chooses the moves. */
export function attachPlayer(player: Address): void {
  network.attach(player);
}

/** Writes the seed's games from number `first` on, and returns how many bytes they take. Their labels are wanted. */
export function playGames(seed: i32, first: i32, count: i32, games: Address): i32 {
  let end = games;
  for (let game = first; game < first + count; game++) {
    end = selfPlay.playGame(shl(widen(seed), 32) | widen(game), end);
  }
  return (end - games) as i32;
}
