import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { usesInScripts } from "./scripts";
import { usesInStyles } from "./styles";
import { browsersWithout } from "./support";

const tooNew = (uses) =>
  uses.map(({ feature }) => feature).filter((each) => browsersWithout(each).length > 0);

test("a script's newer calls are found, and methods that only share their names are not", () => {
  const folder = mkdtempSync(join(tmpdir(), "ferz-compat-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "sample.ts");
  writeFileSync(
    file,
    `AbortSignal.any([]); AbortSignal.timeout(1); Promise.any([]); ({ groupBy() {} }).groupBy();
    const { groupBy } = Object;
    document.body.showPopover();
    new ArrayBuffer(1).transfer();
    requestIdleCallback(() => [1].toSorted());
    for await (const part of new ReadableStream()) new Response(part).bytes();
    export {};`,
  );
  expect(tooNew(usesInScripts([file], join(import.meta.dirname, "../../..")))).toEqual([
    "api.AbortSignal.any_static",
    "javascript.builtins.Object.groupBy",
    "api.HTMLElement.showPopover",
    "javascript.builtins.ArrayBuffer.transfer",
    "api.Window.requestIdleCallback",
    "api.ReadableStream.@@asyncIterator",
    "api.Response.bytes",
  ]);
});

test("a style sheet's newer properties, functions, selectors and rules are found", () => {
  const css = "@scope{a:has(b):popover-open{color:light-dark(#000,#fff);field-sizing:content;height:1dvh}}";
  expect(tooNew(usesInStyles(css, ""))).toEqual([
    "css.properties.field-sizing",
    "css.properties.field-sizing.content",
    "css.types.color.light-dark",
    "css.selectors.popover-open",
    "css.at-rules.scope",
  ]);
});
