import { MODULE_BASE64 } from "#built";
import { platform } from "#platform";
import type { Engine, EngineOptions } from "./contract";
import { endOf, PAGE_BYTES, threadRegion } from "./layout";
import type { Platform, SyzygySupport } from "./platform/platform";
import { SIGNAL_BYTES, Signals } from "./signals";
import type { Setup } from "./thread";
import type { ThreadSource } from "./thread-pool";
import { ThreadedEngine } from "./threaded-engine";
import { WorkerThread } from "./worker-thread";

let releaseModule: WebAssembly.Module | undefined;

/** The WebAssembly engine. Its threads start in the background. */
export function startEngine(options: EngineOptions = {}): Engine {
  // Engines share one module, and so the machine code that it has warmed up to.
  releaseModule ??= new WebAssembly.Module(platform.decodeBase64(MODULE_BASE64));
  return new ThreadedEngine(workersOn(platform, releaseModule), options);
}

export function workersOn(host: Platform, module: WebAssembly.Module): ThreadSource {
  const { sharesMemory } = host;
  const description = {
    initial: endOf(threadRegion(0)) / PAGE_BYTES,
    maximum: Math.floor(host.maxMemoryBytes / PAGE_BYTES),
    shared: true,
  };
  const newMemory = (): Setup["memory"] => (sharesMemory ? new WebAssembly.Memory(description) : description);
  let memory = newMemory();
  const signals = new Signals(
    sharesMemory ? new SharedArrayBuffer(SIGNAL_BYTES) : new ArrayBuffer(SIGNAL_BYTES),
  );
  let syzygy: SyzygySupport | undefined;
  return {
    signals,
    sharesMemory,
    start: (index) =>
      new WorkerThread(host, { index, module, memory, signals: signals.buffer }, syzygy?.workerCode),
    sharedBytes: () => (memory instanceof WebAssembly.Memory ? new Uint8Array(memory.buffer) : undefined),
    replaceMemory() {
      memory = newMemory();
      host.collectGarbage?.();
    },
    async findTables(folders) {
      syzygy ??= await host.loadSyzygy?.();
      return syzygy?.findTables(folders) ?? { files: [], faults: ["tablebases can be read only in Node"] };
    },
  };
}
