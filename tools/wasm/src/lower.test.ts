import { expect, test } from "vitest";
import { lower } from "./lower";

const lowered = (source) => lower(source, (specifier) => `./found/${specifier}`);

test("BigInt literals become machine words, but not in comments or names", () => {
  expect(lowered("const a1n = 0xffn + 1n; // 2n")).toBe("const a1n = u64(0xff) + u64(1); // 2n");
});

test("types are imported like values, and packages by path", () => {
  expect(lowered('import type { A } from "a";\nimport { type B, c } from "./b";')).toBe(
    'import  { A } from "./found/a";\nimport {  B, c } from "./b";',
  );
});

test("a doc tag asks for inlining", () => {
  expect(lowered("/** @inline */\nexport function f(): u64 { return 1n; }")).toBe(
    "/** @inline */\n@inline export function f(): u64 { return u64(1); }",
  );
});
