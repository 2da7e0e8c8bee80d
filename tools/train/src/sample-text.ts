// The text that the trainer bullet reads: `FEN | score | result`, with both numbers for White.
import { attachMemory, Color } from "@ferz/types";
import { SAMPLE_BYTES, sampleHalfPoints, sampleLabel, samplePiece, sampleTurn } from "./core/sample";

/** By `Piece`. */
const LETTERS = "PpNnBbRrQqKk";
const LINES_AT_ONCE = 4096;

export function* formatSamples(samples: Uint8Array): Generator<string> {
  attachMemory(samples.buffer);
  for (let start = 0; start < samples.length; start += LINES_AT_ONCE * SAMPLE_BYTES) {
    let text = "";
    for (
      let at = start;
      at < Math.min(samples.length, start + LINES_AT_ONCE * SAMPLE_BYTES);
      at += SAMPLE_BYTES
    )
      text += formatSample(samples.byteOffset + at, samples.subarray(at, at + 8));
    yield text;
  }
}

/** A sample knows no castling rights or counters. Its board is spelt here, since BigInts are slow. */
function formatSample(sample: number, occupiedByRank: Uint8Array): string {
  let [board, men] = ["", 0];
  for (const occupied of occupiedByRank) {
    let [rank, gap] = ["", 0];
    for (let file = 0; file < 8; file++) {
      if ((occupied >> file) & 1)
        [rank, gap] = [`${rank}${gap || ""}${LETTERS[samplePiece(sample, men++)]}`, 0];
      else gap++;
    }
    board = `${rank}${gap || ""}${board && "/"}${board}`;
  }
  const [label, halfPoints] = [sampleLabel(sample), sampleHalfPoints(sample)];
  return sampleTurn(sample) === Color.White
    ? `${board} w - - 0 1 | ${label} | ${(halfPoints / 2).toFixed(1)}\n`
    : `${board} b - - 0 1 | ${0 - label} | ${(1 - halfPoints / 2).toFixed(1)}\n`;
}
