import { expect, test } from "vitest";
import { Throttle } from "./throttle";

test("of the messages that come too soon, the newest is sent when the pause is over", () => {
  let now = 0;
  const sent = [];
  const throttle = new Throttle(() => now);
  for (const message of ["first", "second", "third"]) throttle.offer(() => sent.push([message, now]), 20);
  for (; now < 100; now++) throttle.poll();
  expect(sent).toEqual([
    ["first", 0],
    ["third", 20],
  ]);
});
