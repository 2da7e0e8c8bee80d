import { expect, test } from "vitest";
import { streamPgnTags } from "./stream-tags";

async function whitesIn(chunks) {
  const found = [];
  for await (const batch of streamPgnTags(chunks)) {
    if (!batch.ok) return batch.error.message;
    found.push(...batch.value.map(({ tags, line }) => `${tags.get("white")}@${line}`));
  }
  return found.join(" ");
}

test.each([
  ['[White "A"]\r\n\r\n1. e4 *\r\n\r\n\ufeff[WHITE "B"]\r\n', "A@1 B@5"],
  ['My games\r[Event "a"]\r\r[White "A"] [Black "Z"] 1. e4 *\r [White "B"]', "A@2 B@5"],
  ['[Event "a"]\n[White "A"]\n[Event "b"]\n[White "B"]\n[White "C"]', "A@1 B@3 C@5"],
  ['[White "A"]\n1. e4 { as in\n[White "X"]\n} e5\n[see diagram]\n*\n[White "B"]', "A@1 B@7"],
  ['[White "A"]\n1. e4 { never closed\n[Event "b"]\n[White "B"]', "A@1 B@3"],
  ['[White "A"]\n1. e4 ; a { sign\n[White "B"]\n{ a; b } { c\n[White "X"] }', "A@1 B@3"],
])("%j, whole or a character at a time", async (text, expected) => {
  expect([await whitesIn([text]), await whitesIn([...text])]).toEqual([expected, expected]);
});

test("a file that is no text, or has an endless line, is refused", async () => {
  expect(await whitesIn(["\x1f\x8b\x08"])).toContain("not UTF-8 text");
  expect(await whitesIn(["x".repeat(4_000_001)])).toContain("the line is over");
});
