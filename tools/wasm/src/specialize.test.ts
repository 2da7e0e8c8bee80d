import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { specialize } from "./specialize";

const HEAP = { start: 4096, bytes: 4096 };
const folder = mkdtempSync(join(tmpdir(), "ferz-"));
afterAll(() => rmSync(folder, { recursive: true }));

function build(more = "") {
  const entry = join(folder, "entry.ts");
  writeFileSync(
    entry,
    `@external("env", "heapBase") declare const heapBase: usize;
    heap.alloc(heapBase - __heap_base);
    class Cell { readonly next: Cell | null; constructor(next: Cell | null) { this.next = next; } }
    class Root { readonly fixed: Cell = new Cell(new Cell(null)); loose: Cell = new Cell(null); count: i32 = 5000; }
    const root = new Root();
    let cursor = new Cell(null);
    export function chain(): Cell | null { return root.fixed.next; }
    export function loose(): Cell { return root.loose; }
    export function current(): Cell { return cursor; }
    export function count(): i32 { return root.count; }
    export function change(): void { root.loose = root.fixed; cursor = root.fixed; root.count++; }
    ${more}`,
  );
  return specialize(entry, HEAP);
}

function start(bytes) {
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  const env = { memory, heapBase: HEAP.start };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env });
  return { ...exports, heap: new Int32Array(memory.buffer, HEAP.start) };
}

const modules = await build();

test("a chain of readonly fields is written into the code, and is no longer read from memory", () => {
  const [general, specialized] = [start(modules.general), start(modules.specialized)];
  const address = general.chain();
  for (const { heap } of [general, specialized]) heap.fill(0);
  expect([general.chain(), specialized.chain()]).toEqual([0, address]);
});

test("other pointers may still change, and so may a number that looks like one", () => {
  const [general, specialized] = [modules.general, modules.specialized].map((bytes) => {
    const { loose, current, count, change } = start(bytes);
    const before = [loose(), current(), count()];
    change();
    return { before, after: [loose(), current(), count()] };
  });
  expect(specialized).toEqual(general);
  for (const [index, value] of general.after.entries()) expect(value).not.toBe(general.before[index]);
});

test("the build refuses each way of assigning to what it writes in", async () => {
  const error = await build(`
    class Meddler { constructor() { root.fixed = cursor; } }
    export function meddle(): void { root = new Root(); root.fixed = cursor; new Meddler(); }`).catch(String);
  expect(error.match(/ERROR .*read-only/g)).toHaveLength(3);
});
