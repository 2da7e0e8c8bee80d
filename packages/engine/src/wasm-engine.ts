import { HELPER_MODULE_BASE64, MAIN_MODULE_BASE64 } from "#built";
import { platform } from "#platform";
import type { Engine } from "./contract";
import { ThreadedEngine } from "./threaded-engine";
import { Workers } from "./workers";

/** Engines share the modules, and so the machine code that they have warmed up to. */
const modules = new Map<string, WebAssembly.Module>();

/** The WebAssembly engine. Its thread starts in the background. */
export function startEngine(): Engine {
  return new ThreadedEngine(new Workers(platform, moduleForThread));
}

/** How many threads can run at once. */
export const coreCount = (): number => platform.coreCount();

export function moduleForThread(thread: number): WebAssembly.Module {
  const base64 = thread === 0 ? MAIN_MODULE_BASE64 : HELPER_MODULE_BASE64;
  const module = modules.get(base64) ?? new WebAssembly.Module(platform.decodeBase64(base64));
  modules.set(base64, module);
  return module;
}
