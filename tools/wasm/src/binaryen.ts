// Binaryen, the optimizer that comes with AssemblyScript. The hook must be in place before it loads.
import { register } from "node:module";

register("./load-as-is.mjs", import.meta.url);
export const { default: binaryen } = await import("assemblyscript/binaryen");

export type Module = InstanceType<typeof binaryen.Module>;

/** What AssemblyScript emits with our flags. Binaryen must not use more. */
const FEATURES = [
  "Atomics",
  "BulkMemory",
  "BulkMemoryOpt",
  "MutableGlobals",
  "NontrappingFPToInt",
  "SIMD128",
  "SignExt",
] as const;

/** In Binaryen's instructions. V8 in Node 20 inlines nothing itself, so small functions must be gone by then. */
const INLINE_SIZE = 40;

export function readModule(source: Uint8Array | string): Module {
  const module = typeof source === "string" ? binaryen.parseText(source) : binaryen.readBinary(source);
  module.setFeatures(FEATURES.reduce<number>((all, name) => all | binaryen.Features[name], 0));
  return module;
}

/** Inlines small functions, and runs Binaryen's usual passes. `names` keeps function names. */
export function optimize(module: Module, names: boolean): Module {
  // These settings are global, and AssemblyScript changes them.
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setLowMemoryUnused(true);
  binaryen.setDebugInfo(names);
  binaryen.setAlwaysInlineMaxSize(INLINE_SIZE);
  module.runPasses(["inlining-optimizing"]);
  module.optimize();
  return module;
}

export function bytesOf(module: Module): Uint8Array<ArrayBuffer> {
  return new Uint8Array(module.emitBinary());
}
