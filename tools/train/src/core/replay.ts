// Turns a stored game into samples.
import { Position, Undo } from "@ferz/board/core";
import { isLegal } from "@ferz/movegen/core";
import { type Address, addressAt, Color, load32, store32 } from "@ferz/types/core";
import { isQuiet } from "./quiet";
import { SAMPLE_BYTES, sampleLabel, writeSample } from "./sample";
import { BAD_START, setUpGame } from "./start";
import { gameLength, gameResult, NO_LABEL, stepAt, stepLabel, stepMove, stepOf, wasPlayed } from "./step";

export const ILLEGAL_GAME = -1;

const position = new Position();
const undo = new Undo();

/** Writes a sample for each label, and returns their number or `ILLEGAL_GAME`. */
export function replay(game: Address, onlyQuiet: boolean, samples: Address): i32 {
  const length = gameLength(game);
  const whiteHalfPoints = gameResult(game);
  const firstMove = setUpGame(position, game);
  if (firstMove === BAD_START) return ILLEGAL_GAME;
  let count = 0;
  for (let i = firstMove; i < length; i++) {
    const step = load32(stepAt(game, i));
    if (!isLegal(position, stepMove(step))) return ILLEGAL_GAME;
    position.make(stepMove(step), undo);
    if (stepLabel(step) !== NO_LABEL && (!onlyQuiet || isQuiet(position))) {
      const halfPoints = position.turn === Color.White ? whiteHalfPoints : 2 - whiteHalfPoints;
      writeSample(addressAt(samples, count++, SAMPLE_BYTES), position, stepLabel(step), halfPoints);
    }
    if (!wasPlayed(step)) position.unmake(undo);
  }
  return count;
}

/** The reverse: gives a game the labels of its samples. */
export function relabel(game: Address, samples: Address): void {
  for (let i = 0; i < gameLength(game); i++) {
    const step = load32(stepAt(game, i));
    if (stepLabel(step) === NO_LABEL) continue;
    store32(stepAt(game, i), stepOf(stepMove(step), sampleLabel(samples), wasPlayed(step)));
    samples += SAMPLE_BYTES;
  }
}
