// Compiled core code reaches each of its tables through a global, and often through a field or two after that.
// For an instance whose heap is known, those addresses are known too, and can be written into the code.
// Binaryen's JavaScript interface cannot walk code, so this edits the text that Binaryen prints.
import { binaryen, bytesOf, type Module, optimize, readModule } from "./binaryen";

export interface Heap {
  readonly start: number;
  readonly bytes: number;
}

/** What an instance holds once its start function has run. */
interface Snapshot {
  readonly globals: WebAssembly.Exports;
  readonly memory: DataView;
}

const PAGE_BYTES = 1 << 16;
const GLOBAL_GET = /\(global\.get \$([^\s)]+)\)/g;
const GLOBAL_SET = /\(global\.set \$(\S+)/g;
const LONE_CALL = /^\(call \$(\S+)\)\s*$/;
const FIXED_LOAD = /\(i32\.load(?: offset=(\d+))?\s+\(i32\.const (\d+)\)\s*\)/g;

/**
 * A copy of a compiled module that works only with `env.heapBase` at the start of this heap, and is faster there.
 * Pointers are known by their value: a word that holds an address in the heap after the start must never change.
 */
export function specialize(bytes: Uint8Array, heap: Heap, names = false): Uint8Array<ArrayBuffer> {
  const constants = constantGlobals(bytes);
  const { globals, memory } = snapshotOf(bytes, constants, heap);

  const foldGlobal = (code: string, name: string): string => {
    if (!constants.includes(name)) return code;
    const { value } = globals[name] as WebAssembly.Global;
    return `(${typeof value === "bigint" ? "i64" : "i32"}.const ${value})`;
  };
  const foldPointer = (code: string, offset: string | undefined, base: string): string => {
    const value = memory.getUint32(Number(base) + Number(offset ?? 0), true);
    return value >= heap.start && value < heap.start + heap.bytes ? `(i32.const ${value})` : code;
  };

  // Each round follows the pointers one step further.
  let text = readModule(bytes).emitText().replace(GLOBAL_GET, foldGlobal);
  while (true) {
    const module = optimize(readModule(text), names);
    const optimized = module.emitText();
    text = optimized.replace(FIXED_LOAD, foldPointer);
    if (text === optimized) return bytesOf(module);
  }
}

/** The globals with just one assignment, which is in the start function itself. */
function constantGlobals(bytes: Uint8Array): string[] {
  const module = readModule(bytes);
  const assignedIn = (text: string): string[] => Array.from(text.matchAll(GLOBAL_SET), ([, name]) => name);
  const everywhere = assignedIn(module.emitText());
  const atStart = assignedIn(codeOf(module, module.getStart()));
  const isAssignedOnce = (name: string): boolean => everywhere.indexOf(name) === everywhere.lastIndexOf(name);
  return atStart.filter(isAssignedOnce);
}

/** A function's text, or that of the one that it merely calls, as AssemblyScript's start function does. */
function codeOf(module: Module, func: number): string {
  const code = binaryen.emitText(binaryen.getFunctionInfo(func).body);
  const callee = LONE_CALL.exec(code)?.[1];
  return callee ? codeOf(module, module.getFunction(callee)) : code;
}

function snapshotOf(bytes: Uint8Array, globals: readonly string[], heap: Heap): Snapshot {
  const exposing = readModule(bytes);
  for (const name of globals) exposing.addGlobalExport(name, name);
  const module = new WebAssembly.Module(bytesOf(exposing));

  const pages = Math.ceil((heap.start + heap.bytes) / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  // Nothing asks the host during the start.
  const host = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]));
  const { exports } = new WebAssembly.Instance(module, { env: { memory, heapBase: heap.start }, host });
  return { globals: exports, memory: new DataView(memory.buffer) };
}
