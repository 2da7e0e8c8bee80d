import { HELPER_MODULE_BASE64, MAIN_MODULE_BASE64 } from "#built";
import { platform } from "#platform";
import type { Engine, EngineOptions } from "./contract";
import { endOf, PAGE_BYTES, threadRegion } from "./layout";
import type { Platform, SyzygySupport } from "./platform/platform";
import { SIGNAL_BYTES, Signals } from "./signals";
import type { Setup } from "./thread";
import type { ThreadSource } from "./thread-pool";
import { ThreadedEngine } from "./threaded-engine";
import { WorkerThread } from "./worker-thread";

/** Engines share the modules, and so the machine code that they have warmed up to. */
const modules = new Map<string, WebAssembly.Module>();

/** The WebAssembly engine. Its threads start in the background. */
export function startEngine(options: EngineOptions = {}): Engine {
  return new ThreadedEngine(workersOn(platform, moduleForThread), options);
}

export function moduleForThread(thread: number): WebAssembly.Module {
  const base64 = thread === 0 ? MAIN_MODULE_BASE64 : HELPER_MODULE_BASE64;
  const module = modules.get(base64) ?? new WebAssembly.Module(platform.decodeBase64(base64));
  modules.set(base64, module);
  return module;
}

export function workersOn(host: Platform, moduleFor: (thread: number) => WebAssembly.Module): ThreadSource {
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
    start(index) {
      const setup = { index, module: moduleFor(index), memory, signals: signals.buffer };
      return new WorkerThread(host, setup, syzygy?.workerCode);
    },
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
