import { Position } from "@ferz/board/core";
import { type Address, addressAt, type ObjectArray, objectArray } from "@ferz/types/core";
import { RUN_LENGTH, readSample, SAMPLE_BYTES } from "./sample";

/** The positions of a run of samples. */
export class Run {
  length: i32 = 0;
  readonly positions: ObjectArray<Position> = objectArray<Position>(RUN_LENGTH);

  constructor() {
    for (let place = 0; place < RUN_LENGTH; place++) this.positions[place] = new Position();
  }

  load(samples: Address, length: i32): void {
    this.length = length;
    for (let place = 0; place < length; place++)
      readSample(addressAt(samples, place, SAMPLE_BYTES), this.positions[place]);
  }
}
