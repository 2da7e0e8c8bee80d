import { expect, test } from "vitest";
import { shellWords } from "./shell";

test.each([
  ["linux", "tc=8+0.08", "tc=8+0.08"],
  ["linux", "Ann's match", "'Ann'\\''s match'"],
  ["win32", "C:\\results", "C:\\results"],
  ["win32", "C:\\my match", '"C:\\my match"'],
])("on %s, %s is pasted as %s", (platform, word, pasted) => {
  expect(shellWords([word], platform === "win32")).toBe(pasted);
});
