// The core code as WebAssembly, and the memory that its threads share with the native loops.
import { join } from "node:path";
import type { Address } from "@ferz/types";
import type { CompileOptions } from "@ferz/wasm";
import type * as generator from "./core/generator";
import type * as trainer from "./core/trainer";

interface Modules {
  generator: typeof generator;
  trainer: typeof trainer;
}
export type Kernels<Name extends keyof Modules> = Modules[Name];

/** What each instance may allocate at start-up, chiefly attack tables. Static data lies in the first such region. */
const HEAP_BYTES = 12 << 20;
/** After each heap. */
export const SCRATCH_BYTES = 6 << 20;
const PAGE_BYTES = 1 << 16;
/** Keeps their regions within half of the memory. */
export const MAX_THREADS = 96;

export async function compileKernels(
  name: keyof Modules,
  options?: CompileOptions,
): Promise<WebAssembly.Module> {
  // The compiler takes seconds to load, which the other commands are spared.
  const { compile } = await import("@ferz/wasm");
  return WebAssembly.compile(await compile(join(import.meta.dirname, `core/${name}.ts`), options));
}

/** Where the memory that the host lays out begins. */
export const endOfHeaps = (threads: number): Address => (threads + 1) * (HEAP_BYTES + SCRATCH_BYTES);

export const scratchOf = (thread: number): Address => endOfHeaps(thread) + HEAP_BYTES;

export function sharedMemory(bytes: number): WebAssembly.Memory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
}

/** An address as native code takes it. */
export const pointer = (memory: WebAssembly.Memory, address: Address): Uint8Array =>
  new Uint8Array(memory.buffer, address);

export function instantiate<Exports>(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  thread: number,
): Exports {
  const instance = new WebAssembly.Instance(module, { env: { memory, heapBase: endOfHeaps(thread) } });
  return instance.exports as Exports;
}
