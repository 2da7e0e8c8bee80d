// Compiled core code reaches each of its tables through a global, and often through a field or two after that.
// For an instance whose heap is known, those addresses are known too, and can be written into the code.
// Binaryen's JavaScript interface cannot walk code, so the two substitutions are made in the text that it prints.
import { binaryen, bytesOf, optimize, readModule } from "./binaryen";
import { assemble } from "./compile";
import { Constants } from "./constants";

export interface Heap {
  readonly start: number;
  readonly bytes: number;
}

export interface Modules {
  /** As `compile` makes it. */
  readonly general: Uint8Array<ArrayBuffer>;
  /** Works only with `env.heapBase` at the start of the heap, and is faster there. */
  readonly specialized: Uint8Array<ArrayBuffer>;
}

const PAGE_BYTES = 1 << 16;
const GLOBAL_GET = /\(global\.get \$([^\s)]+)\)/g;
const FIXED_LOAD = /\(i32\.load(?: offset=(\d+))?\s+\(i32\.const (\d+)\)\s*\)/g;

/** Compiles a core entry file for any heap, and for this one. Only what `Constants` vouches for is written in. */
export async function specialize(entry: string, heap: Heap, names = false): Promise<Modules> {
  const constants = new Constants();
  const bytes = await assemble(entry, { names }, constants);
  const { exports, memory } = started(bytes, heap);
  const pointers = constants.pointersIn(exports, memory);

  const module = readModule(bytes);
  const globals = new Map<string, number | bigint>();
  for (const name of constants.globals.keys()) {
    const { value: global } = binaryen.getExportInfo(module.getExport(name));
    globals.set(global, (exports[name] as WebAssembly.Global).value);
    module.removeExport(name);
  }
  const foldGlobal = (code: string, name: string): string => {
    const value = globals.get(name);
    if (value === undefined) return code;
    const { type } = binaryen.getGlobalInfo(module.getGlobal(name));
    return type === binaryen.i32 || type === binaryen.i64
      ? `(${type === binaryen.i32 ? "i32" : "i64"}.const ${value})`
      : code;
  };
  const foldPointer = (code: string, offset: string | undefined, base: string): string => {
    const value = pointers.get(Number(base) + Number(offset ?? 0));
    return value === undefined ? code : `(i32.const ${value})`;
  };

  const general = bytesOf(optimize(module, names));
  // Each round follows the pointers one step further.
  let text = module.emitText().replace(GLOBAL_GET, foldGlobal);
  while (true) {
    const folded = optimize(readModule(text), names);
    const optimized = folded.emitText();
    text = optimized.replace(FIXED_LOAD, foldPointer);
    if (text === optimized) return { general, specialized: bytesOf(folded) };
  }
}

function started(
  bytes: Uint8Array<ArrayBuffer>,
  heap: Heap,
): { exports: WebAssembly.Exports; memory: DataView } {
  const module = new WebAssembly.Module(bytes);
  const pages = Math.ceil((heap.start + heap.bytes) / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  // Nothing asks the host during the start.
  const host = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]));
  const { exports } = new WebAssembly.Instance(module, { env: { memory, heapBase: heap.start }, host });
  return { exports, memory: new DataView(memory.buffer) };
}
