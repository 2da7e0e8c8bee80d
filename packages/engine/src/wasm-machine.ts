import type { Host } from "@ferz/search";
import { PAGE_BYTES, threadRegion } from "./layout";
import type { Machine } from "./search-worker";
import type { Core } from "./snapshot";
import type { MemorySize } from "./thread";

/** A phone may refuse to reserve even memory that is never touched, so each refusal halves the maximum. */
export function createMemory({ least, most }: MemorySize): WebAssembly.Memory | undefined {
  const initial = Math.ceil(least / PAGE_BYTES);
  const maximum = Math.max(Math.floor(most / PAGE_BYTES), initial);
  try {
    return new WebAssembly.Memory({ initial, maximum, shared: true });
  } catch {
    return maximum > initial ? createMemory({ least, most: most / 2 }) : undefined;
  }
}

/** The memory must already hold the thread's region. */
export function wasmMachine(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  thread: number,
  host: Host,
): Machine {
  const { exports } = new WebAssembly.Instance(module, {
    env: { memory, heapBase: threadRegion(thread).start },
    host: { ...host },
  });
  return {
    core: exports as unknown as Core,
    reserve(bytes) {
      // Another thread may have grown the memory. Growing by nothing brings our view of it up to date.
      if (bytes > memory.buffer.byteLength)
        memory.grow(Math.max(0, Math.ceil(bytes / PAGE_BYTES) - memory.grow(0)));
      return new Uint8Array(memory.buffer);
    },
  };
}
