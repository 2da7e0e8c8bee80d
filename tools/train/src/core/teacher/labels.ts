// From samples to what native/teacher.c reads, and from its scores back to the samples' labels.
import {
  type Address,
  abs,
  addressAt,
  clamp,
  countOnes,
  div,
  load32,
  min,
  type Score,
  store32,
} from "@ferz/types/core";
import { lineLength, SAMPLE_BYTES, sampleSquares, setSampleLabel } from "../sample";
import { MAX_LABEL } from "../step";
import { MAX_UPDATE_BYTES, writeUpdates } from "./updates";

/**
 * Stockfish's units to 100 of Ferz's centipawns, with no men on the board, and for each man. With these, a lead of
 * two to four pawns is as common in each band of material as it is by Stockfish 15.1, whose scale Ferz keeps.
 */
const PAWN_UNITS = 410;
const PAWN_UNITS_PER_MAN = 2;

export function centipawnsOf(units: i32, men: i32): Score {
  const pawn = PAWN_UNITS + PAWN_UNITS_PER_MAN * men;
  const size = stretched(clamp(div(100 * abs(units) + (pawn >> 1), pawn), 0, MAX_LABEL));
  return units < 0 ? 0 - size : size;
}

/** Stockfish 19 also scores small leads lower: 22 where that scale has about 30. This makes them as common too. */
function stretched(size: Score): Score {
  return size - (size >> 4) + div(20 * size, size + 18);
}

/** Three words: where its positions start, the place of its first score, and its length. */
const LINE_BYTES = 12;
export const MAX_QUESTION_BYTES_PER_SAMPLE = LINE_BYTES + MAX_UPDATE_BYTES;

/** The samples come in lines of up to `most`. The first of each is summed from nothing. Returns the question's bytes. */
export function askTeacher(question: Address, samples: Address, count: i32, most: i32): i32 {
  let end = addressAt(question, div(count + most - 1, most), LINE_BYTES);
  for (let start = 0, line = question; start < count; start += most, line += LINE_BYTES) {
    const length = lineLength(addressAt(samples, start, SAMPLE_BYTES), min(most, count - start));
    store32(line, ((end - question) as i32) >> 2);
    store32(line + 4, start);
    store32(line + 8, length);
    for (let i = 0; i < length; i++)
      end = writeUpdates(end, addressAt(samples, start + i, SAMPLE_BYTES), i === 0);
  }
  return (end - question) as i32;
}

export function takeScores(scores: Address, samples: Address, count: i32): void {
  for (let i = 0; i < count; i++) {
    const sample = addressAt(samples, i, SAMPLE_BYTES);
    setSampleLabel(sample, centipawnsOf(load32(addressAt(scores, i, 4)), countOnes(sampleSquares(sample))));
  }
}
