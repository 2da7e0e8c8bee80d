// The core code as WebAssembly, and the memory that its threads share.
import { join } from "node:path";
import type { Address } from "@ferz/types";
import type { CompileOptions } from "@ferz/wasm";
import type * as core from "./core";

export type Kernels = typeof core;

/** What every job starts from. */
export interface Workplace {
  readonly kernels: Kernels;
  readonly memory: WebAssembly.Memory;
  readonly thread: number;
}

/** What each instance may allocate at start-up, chiefly tables and games. Static data lies in the first such region. */
const HEAP_BYTES = 10 << 20;
/** After each heap. A thread's teacher and student take turns with it. */
export const SCRATCH_BYTES = 10 << 20;
/** After that: the samples of the games in hand. */
export const GAME_SAMPLE_BYTES = 1 << 20;
const THREAD_BYTES = HEAP_BYTES + SCRATCH_BYTES + GAME_SAMPLE_BYTES;
const PAGE_BYTES = 1 << 16;
/** Keeps their regions within half of the memory. */
export const MAX_THREADS = 96;

export async function compileKernels(options?: CompileOptions): Promise<WebAssembly.Module> {
  // The compiler takes seconds to load, which the other commands are spared.
  const { compile } = await import("@ferz/wasm");
  return WebAssembly.compile(await compile(join(import.meta.dirname, "core/index.ts"), options));
}

/** Where the memory that the host lays out begins. */
export const endOfHeaps = (threads: number): Address => (threads + 1) * THREAD_BYTES;

export const scratchOf = (thread: number): Address => endOfHeaps(thread) + HEAP_BYTES;

export const gameSamplesOf = (thread: number): Address => scratchOf(thread) + SCRATCH_BYTES;

export function sharedMemory(bytes: number): WebAssembly.Memory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
}

export function instantiate(module: WebAssembly.Module, memory: WebAssembly.Memory, thread: number): Kernels {
  const instance = new WebAssembly.Instance(module, { env: { memory, heapBase: endOfHeaps(thread) } });
  return instance.exports as Kernels;
}
