import fc from "fast-check";
import { expect, test } from "vitest";
import { countOnes, div, low32, rotl, trailingZeros, widen } from "./machine";
import { Random } from "./random";

const words = fc.bigInt(0n, 2n ** 64n - 1n);
const bitsOf = (word) => word.toString(2).padStart(64, "0");

test("counts bits as the binary digits show them", () => {
  fc.assert(
    fc.property(words, fc.nat(64), (random, shift) => {
      const word = BigInt.asUintN(64, random << BigInt(shift));
      expect(countOnes(word)).toBe(bitsOf(word).replaceAll("0", "").length);
      expect(trailingZeros(word)).toBe(63 - bitsOf(word).lastIndexOf("1"));
    }),
  );
});

test("rotates either way within 64 bits", () => {
  fc.assert(
    fc.property(words, fc.integer({ min: -63, max: 63 }), (word, count) => {
      expect(bitsOf(rotl(word, count))).toBe(bitsOf(word).slice(count) + bitsOf(word).slice(0, count));
    }),
  );
});

test("narrows, widens and divides as WebAssembly does", () => {
  expect(low32(0x1_ffff_ffffn)).toBe(-1);
  expect(widen(-1)).toBe(0xffff_ffffn);
  expect(div(-7, 2)).toBe(-3);
});

test("Random gives SplitMix64's published sequence", () => {
  const random = new Random(1234567n);
  expect([random.next(), random.next()]).toEqual([6457827717110365317n, 3203168211198807973n]);
});
