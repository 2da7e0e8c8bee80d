import { low32, shr, widen, wrappingAdd, wrappingMul } from "./machine";

/** SplitMix64: a seed gives the same numbers on both back ends. */
export class Random {
  private state: u64;

  constructor(seed: u64) {
    this.state = seed;
  }

  reseed(seed: u64): void {
    this.state = seed;
  }

  next(): u64 {
    this.state = wrappingAdd(this.state, 0x9e3779b97f4a7c15n);
    let mixed = this.state;
    mixed = wrappingMul(mixed ^ shr(mixed, 30), 0xbf58476d1ce4e5b9n);
    mixed = wrappingMul(mixed ^ shr(mixed, 27), 0x94d049bb133111ebn);
    return mixed ^ shr(mixed, 31);
  }

  /** From 0 to `limit - 1`. */
  below(limit: i32): i32 {
    return scaleDown(this.next(), limit);
  }
}

/** Maps a hash evenly onto 0 to `limit - 1` by its high 32 bits, without a division. */
export function scaleDown(hash: u64, limit: i32): i32 {
  return low32(shr(shr(hash, 32) * widen(limit), 32));
}
