// The exports of the module that makes games.
import { Position } from "@ferz/board/core";
import { network } from "@ferz/eval/core";
import { type Address, type Score, shl, widen } from "@ferz/types/core";
import { readSample } from "./sample";
import { SelfPlay } from "./self-play";

const position = new Position();
const selfPlay = new SelfPlay(position);

export function attachTeacher(teacher: Address): void {
  selfPlay.teacher.attach(teacher);
}

/** The player is the network that chooses the moves. */
export function attachPlayer(player: Address): void {
  network.attach(player);
}

/** Writes the seed's games from number `first` on, and returns how many bytes they take. */
export function playGames(seed: i32, first: i32, count: i32, games: Address): i32 {
  let end = games;
  for (let game = first; game < first + count; game++) {
    end = selfPlay.playGame(shl(widen(seed), 32) | widen(game), end);
  }
  return (end - games) as i32;
}

export function teacherScore(sample: Address): Score {
  readSample(sample, position);
  return selfPlay.teacher.evaluate(position);
}
