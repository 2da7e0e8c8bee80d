import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { instantiate } from "./kernels";

export interface HelperData {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly thread: number;
}

export interface Call {
  readonly name: string;
  readonly args: readonly unknown[];
}

/** Kernels take numbers or booleans, and give a number or nothing. */
export type Exports = Record<string, (...args: never[]) => unknown>;

export function perform(kernels: Exports, { name, args }: Call): number {
  return Reflect.apply(kernels[name], undefined, args) ?? 0;
}

/** Workers do not inherit the loader that runs TypeScript. */
const HELPER = `import(${JSON.stringify(import.meta.resolve("tsx/esm/api"))}).then(({ tsImport }) =>
  tsImport("./helper.ts", ${JSON.stringify(import.meta.url)}))`;

/** This thread and its helpers, each with an instance of the kernels on one memory. */
export class Team<Kernels extends Exports> implements Disposable {
  readonly kernels: Kernels;
  private readonly helpers: Worker[] = [];

  constructor(
    module: WebAssembly.Module,
    memory: WebAssembly.Memory,
    readonly size: number,
  ) {
    this.kernels = instantiate(module, memory, 0);
    for (let thread = 1; thread < size; thread++) {
      const workerData: HelperData = { module, memory, thread };
      this.helpers.push(new Worker(HELPER, { eval: true, workerData }));
    }
  }

  /** Runs a kernel on every thread at once, and gives what each returns. */
  async run<Name extends keyof Kernels & string>(
    name: Name,
    argsFor: (thread: number) => Parameters<Kernels[Name]>,
  ): Promise<number[]> {
    const answers = this.helpers.map((helper, index) => {
      helper.postMessage({ name, args: argsFor(index + 1) } satisfies Call);
      return once(helper, "message");
    });
    const own = perform(this.kernels, { name, args: argsFor(0) });
    return [own, ...(await Promise.all(answers)).flat()];
  }

  /** A thread's part of `count` things: the first, and how many. */
  share(thread: number, count: number): [number, number] {
    const boundary = (index: number): number => Math.floor((count * index) / this.size);
    return [boundary(thread), boundary(thread + 1) - boundary(thread)];
  }

  [Symbol.dispose](): void {
    for (const helper of this.helpers) void helper.terminate();
  }
}
