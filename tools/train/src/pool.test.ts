import { Random } from "@ferz/types";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Pool } from "./pool";

test("a whole draw takes each lesson of the latest finished rounds once, and none of the round in play", () => {
  const counts = [
    fc.integer({ min: 1, max: 60 }),
    fc.integer({ min: 2, max: 6 }),
    fc.integer({ min: 1, max: 20 }),
  ];
  fc.assert(
    fc.property(...counts, (lessons, rounds, played) => {
      const pool = new Pool(lessons, rounds);
      const roundIn = [];
      for (; pool.round <= played; pool.round++)
        for (let i = 0; i < lessons; i++) roundIn[pool.firstFreeSlot + i] = pool.round;
      pool.round = played;
      const { first, span, offset, stride } = pool.draw(1, new Random(1n));
      const drawn = Array.from(
        { length: span },
        (_, i) => (first + ((offset + i * stride) % span)) % pool.capacity,
      );
      expect(drawn.sort((a, b) => a - b)).toEqual(
        [...roundIn.keys()].filter((slot) => roundIn[slot] < played),
      );
    }),
  );
});
