import { outputBucket } from "@ferz/eval/core";
import { type Address, addressAt, Color, countOnes, type I32Array, i32Array, min } from "@ferz/types/core";
import { Chain } from "./chain";
import { ROW_BYTES } from "./layout";
import { Run } from "./run";
import { RUN_LENGTH, SAMPLE_BYTES } from "./sample";

/** Enough samples to repay loading a tile into the cache. */
export const CHUNK_SIZE = 8192;
/** A sample's neurons in one tile: the mover's view, and then the other side's. */
export const PAIR_BYTES = 2 * ROW_BYTES;

/** The inputs of some samples. */
export class Chunk {
  size: i32 = 0;
  runs: i32 = 0;
  readonly buckets: I32Array = i32Array(CHUNK_SIZE);
  readonly white: Chain = new Chain(Color.White, CHUNK_SIZE);
  readonly black: Chain = new Chain(Color.Black, CHUNK_SIZE);
  private readonly run: Run = new Run();

  load(samples: Address, size: i32): void {
    this.size = size;
    this.runs = 0;
    this.white.clear();
    this.black.clear();
    for (let start = 0; start < size; start += RUN_LENGTH, this.runs++) {
      const run = this.run;
      run.load(addressAt(samples, start, SAMPLE_BYTES), min(RUN_LENGTH, size - start));
      for (let place = 0; place < run.length; place++)
        this.buckets[start + place] = outputBucket(countOnes(run.occupied[place]));
      this.white.add(run);
      this.black.add(run);
    }
  }
}
