import { ONE_KING_BUCKET, placeNetwork, shapeFault } from "@ferz/eval";
import { CORRECTION_BYTES } from "@ferz/search/core";
import { expect, test } from "vitest";
import { CORRECTION, NETWORK, threadRegion } from "./layout";

const shapeOf = (width, buckets) => ({
  width,
  kingBuckets: ONE_KING_BUCKET.map((_, square) => square % buckets),
});

test("every network that loads ends below the correction history", () => {
  const widths = Array.from({ length: 64 }, (_, index) => 32 * (index + 1));
  const sizes = ONE_KING_BUCKET.map((_, index) => widths.map((width) => shapeOf(width, index + 1)))
    .map((shapes) => shapes.findLast((shape) => !shapeFault(shape)))
    .filter((shape) => shape !== undefined)
    .map((shape) => placeNetwork(shape, 1).heads.buffer.byteLength);
  expect(sizes).not.toEqual([]);
  expect(NETWORK + Math.max(...sizes)).toBeLessThanOrEqual(CORRECTION);
});

test("the correction history ends below the first thread's region", () => {
  expect(CORRECTION + CORRECTION_BYTES).toBeLessThanOrEqual(threadRegion(0).start);
});
