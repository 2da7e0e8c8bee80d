import fc from "fast-check";
import { expect, test } from "vitest";
import { allHeadsBytes } from "./network";
import { decodeNetwork, encodeNetwork } from "./network-file";

const ramp = (length) => Array.from({ length }, (_, index) => (index % 255) - 127);
const network = {
  width: 32,
  kingBuckets: Array.from({ length: 32 }, (_, square) => square % 2),
  scale: 300,
  featureWeights: Int16Array.from(ramp(2 * 768 * 64), (weight, index) =>
    index % 7 ? weight : weight * index,
  ),
  featureBiases: Int16Array.from(ramp(64)),
  heads: Uint8Array.from(ramp(allHeadsBytes(32))),
};
const file = encodeNetwork(network);

test("a network reads back as it was written", () => {
  expect(decodeNetwork(file)).toEqual({ ok: true, value: network });
});

test.each([
  ["empty", new Uint8Array(), "too short"],
  ["of another kind", new Uint8Array(100), "not a Ferz network"],
  ["from a later version", file.with(4, 4), "format version 4"],
  ["too large", file.with(24, 16), "17 king buckets"],
  ["scaled too far", encodeNetwork({ ...network, scale: 501 }), "its scale"],
  ["cut short", file.subarray(0, 1000), "it has 1000 bytes"],
])("a file that is %s is refused", (_, bytes, message) =>
  expect(decodeNetwork(bytes).error).toContain(message),
);

test("any one damaged byte is noticed", () => {
  fc.assert(
    fc.property(fc.nat(file.length - 1), fc.integer({ min: 1, max: 255 }), (at, flip) => {
      expect(decodeNetwork(file.with(at, file[at] ^ flip)).ok).toBe(false);
    }),
  );
});
