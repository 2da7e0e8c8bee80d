import { expect, onTestFinished, test, vi } from "vitest";
import { shellWord } from "./shell";

test.each([
  ["linux", "tc=8+0.08", "tc=8+0.08"],
  ["linux", "Ann's match", "'Ann'\\''s match'"],
  ["win32", "C:\\results", "C:\\results"],
  ["win32", "C:\\my match", '"C:\\my match"'],
])("on %s, %s is pasted as %s", (platform, word, pasted) => {
  const spy = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  expect(shellWord(word)).toBe(pasted);
});
