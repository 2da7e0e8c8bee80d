// Turns a run of samples into a lesson: the network's inputs, as native/gradient.c reads them.
import { Position } from "@ferz/board/core";
import { countTerms, outputBucket, TERM_COUNT, TERM_ONE } from "@ferz/eval/core";
import {
  type Address,
  addressAt,
  countOnes,
  div,
  i16Array,
  min,
  objectArray,
  store16,
  store64,
  widen,
} from "@ferz/types/core";
import { CHAIN_BYTES, Chains } from "./chain";
import { lineLength, RUN_LENGTH, readSample, SAMPLE_BYTES, sampleHalfPoints, sampleLabel } from "./sample";

const HEAD_INPUT_BYTES = 8 + TERM_COUNT;
/** Its length, the heads' inputs, and the chains. */
export const LESSON_BYTES = 8 + RUN_LENGTH * HEAD_INPUT_BYTES + CHAIN_BYTES;

const positions = objectArray<Position>(RUN_LENGTH);
for (let place = 0; place < RUN_LENGTH; place++) positions[place] = new Position();
const chains = new Chains(positions);
const terms = i16Array(TERM_COUNT);

export function writeLessons(lesson: Address, samples: Address, count: i32): void {
  for (let start = 0; start < count; start += RUN_LENGTH, lesson += LESSON_BYTES) {
    const run = addressAt(samples, start, SAMPLE_BYTES);
    const length = lineLength(run, min(RUN_LENGTH, count - start));
    store64(lesson, widen(length));
    for (let place = 0; place < length; place++) {
      const sample = addressAt(run, place, SAMPLE_BYTES);
      readSample(sample, positions[place]);
      writeHeadInputs(addressAt(lesson + 8, place, HEAD_INPUT_BYTES), sample, positions[place]);
    }
    chains.write(lesson + LESSON_BYTES - CHAIN_BYTES, length);
  }
}

/** A term takes a byte for each side. */
function writeHeadInputs(to: Address, sample: Address, position: Position): void {
  const half = TERM_COUNT >> 1;
  store16(to, position.turn);
  store16(to + 2, outputBucket(countOnes(position.occupied())));
  store16(to + 4, sampleLabel(sample));
  store16(to + 6, sampleHalfPoints(sample));
  countTerms(position, terms);
  for (let i = 0; i < half; i++)
    store16(addressAt(to + 8, i, 2), div(terms[i] | (terms[half + i] << 8), TERM_ONE));
}
