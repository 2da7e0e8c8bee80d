// Turns a stored game into samples.
import { Position, Undo } from "@ferz/board/core";
import { isLegal } from "@ferz/movegen/core";
import { type Address, addressAt, Color, load16, load32 } from "@ferz/types/core";
import { isQuiet } from "./quiet";
import { SAMPLE_BYTES, writeSample } from "./sample";
import { setUp } from "./start";
import { GAME_HEADER_BYTES, NO_LABEL, stepLabel, stepMove, wasPlayed } from "./step";

export const ILLEGAL_GAME = -1;

const position = new Position();
const undo = new Undo();

/** Writes a sample for each label, and returns their number or `ILLEGAL_GAME`. */
export function replay(game: Address, onlyQuiet: boolean, samples: Address): i32 {
  const length = load32(game);
  const start = load16(game + 4);
  const whiteHalfPoints = load16(game + 6);
  setUp(position, start);
  let count = 0;
  for (let i = 0; i < length; i++) {
    const step = load32(addressAt(game + GAME_HEADER_BYTES, i, 4));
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
