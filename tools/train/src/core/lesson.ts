// Turns samples into a lesson: the network's inputs, as native/gradient.c reads them.
import type { Position } from "@ferz/board/core";
import { countTerms, outputBucket, TERM_COUNT } from "@ferz/eval/core";
import {
  type Address,
  addressAt,
  Color,
  countOnes,
  i16Array,
  min,
  store32,
  storeArray,
} from "@ferz/types/core";
import { Chain } from "./chain";
import { Run } from "./run";
import { RUN_LENGTH, SAMPLE_BYTES, sampleHalfPoints, sampleLabel } from "./sample";

const run = new Run();
const chain = new Chain(run);
const terms = i16Array(TERM_COUNT);

/** Returns the number of runs. */
export function writeLesson(lesson: Address, samples: Address, count: i32): i32 {
  let runs = 0;
  chain.end = lesson;
  for (let start = 0; start < count; start += RUN_LENGTH, runs++) {
    run.load(addressAt(samples, start, SAMPLE_BYTES), min(RUN_LENGTH, count - start));
    chain.write(run.length);
    for (let place = 0; place < run.length; place++)
      writeHeadInputs(addressAt(samples, start + place, SAMPLE_BYTES), run.positions[place]);
    const chainCount = chain.end;
    chain.write(0);
    store32(chainCount, chain.writeChains(Color.White) + chain.writeChains(Color.Black));
  }
  return runs;
}

function writeHeadInputs(sample: Address, position: Position): void {
  countTerms(position, terms);
  chain.write(position.turn);
  chain.write(outputBucket(countOnes(position.occupied())));
  chain.write(sampleLabel(sample));
  chain.write(sampleHalfPoints(sample));
  storeArray(chain.end, terms);
  chain.end = addressAt(chain.end, TERM_COUNT, 2);
}
