import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, relative, resolve, sep } from "node:path";
import { bytesOf, optimize, readModule } from "./binaryen";
import { lower } from "./lower";

export interface CompileOptions {
  /** Keeps bounds checks. One that fails traps. */
  readonly checked?: boolean;
  /** Keeps function names, for a profiler. */
  readonly names?: boolean;
}

interface Compiler {
  main(
    args: string[],
    host: {
      transforms: object[];
      readFile(name: string): string | null;
      writeFile(name: string, contents: Uint8Array | string): void;
    },
  ): Promise<{ error: Error | null; stderr: object }>;
}

// The cast hides AssemblyScript's own declarations from `tsc`: their global `i32` collides with ours.
const asc: Compiler = await import("assemblyscript/asc" as string);

// The stub runtime never collects, so it needs no shadow stack for threads to race on.
const MACHINE =
  "--runtime stub --use abort= --enable simd,threads --importMemory --sharedMemory --initialMemory 1 --maximumMemory 65536";
const RELEASE = "-O3 --uncheckedBehavior always --noAssert";
const CHECKED = "-O1";

/**
 * Compiles a core entry file and all it imports. The module imports a shared `env.memory`,
 * and `env.heapBase`: where this instance may allocate.
 */
export async function compile(
  entry: string,
  { checked = false, names = checked }: CompileOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const module = await assemble(entry, { checked, names });
  return checked ? module : bytesOf(optimize(readModule(module), names));
}

/** The module as AssemblyScript leaves it. */
export async function assemble(
  entry: string,
  { checked, names }: CompileOptions,
  ...transforms: object[]
): Promise<Uint8Array<ArrayBuffer>> {
  let module = new Uint8Array();
  const flags = [MACHINE, checked ? CHECKED : RELEASE, ...(names ? ["--debug"] : [])].join(" ").split(" ");
  const { error, stderr } = await asc.main(
    [relative(".", entry), "--outFile", "module.wasm", "--noColors", ...flags],
    {
      transforms,
      readFile: (name) => readCore(resolve(name)),
      writeFile: (_name, contents) => {
        if (typeof contents !== "string") module = new Uint8Array(contents);
      },
    },
  );
  if (error) throw new Error(`${error.message}\n${stderr}`);
  return module;
}

/** A twin replaces its file, and is AssemblyScript already but for its imports. */
function readCore(path: string): string | null {
  if (!path.endsWith(".ts") || !existsSync(path)) return null;
  const twin = path.replace(/\.ts$/, ".wasm.ts");
  return lower(readFileSync(existsSync(twin) ? twin : path, "utf8"), (specifier) => {
    const target = createRequire(path).resolve(specifier);
    return `./${relative(dirname(path), target).replaceAll(sep, "/").replace(/\.ts$/, "")}`;
  });
}
