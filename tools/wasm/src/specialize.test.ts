import { expect, test } from "vitest";
import { bytesOf, readModule } from "./binaryen";
import { specialize } from "./specialize";

const HEAP = { start: 4096, bytes: 1024 };

// An object at the heap's start holds a pointer to a pointer to a table, and then a number. `$limit` is a variable.
const general = bytesOf(
  readModule(`(module
    (import "env" "memory" (memory 1 1 shared))
    (import "env" "heapBase" (global $heapBase i32))
    (global $object (mut i32) (i32.const 0))
    (global $limit (mut i32) (i32.const 0))
    (start $start)
    (func $start (call $initialize))
    (func $initialize
      (global.set $object (global.get $heapBase))
      (global.set $limit (i32.const 1))
      (i32.store (global.get $object) (i32.add (global.get $object) (i32.const 64)))
      (i32.store offset=64 (global.get $object) (i32.add (global.get $object) (i32.const 128)))
      (i32.store offset=4 (global.get $object) (i32.const 7)))
    (func (export "table") (result i32) (i32.load (i32.load (global.get $object))))
    (func (export "number") (result i32) (i32.load offset=4 (global.get $object)))
    (func (export "limit") (result i32) (global.get $limit))
    (func (export "setLimit") (param i32) (global.set $limit (local.get 0))))`),
);

function start(bytes) {
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  const env = { memory, heapBase: HEAP.start };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env });
  return { ...exports, heap: new Int32Array(memory.buffer, HEAP.start) };
}

test("a chain of pointers is written into the code, and is no longer read from memory", () => {
  const tables = [general, specialize(general, HEAP)].map((bytes) => {
    const { table, heap } = start(bytes);
    heap.fill(0);
    return table();
  });
  expect(tables).toEqual([0, HEAP.start + 128]);
});

test("numbers and variables may still change", () => {
  const { number, limit, setLimit, heap } = start(specialize(general, HEAP));
  expect([number(), limit()]).toEqual([7, 1]);
  heap[1] = 8;
  setLimit(2);
  expect([number(), limit()]).toEqual([8, 2]);
});
