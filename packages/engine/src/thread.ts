// A search worker as the engine sees it, and the messages that carry calls to it.
import type { SearchEvent, SearchWorker } from "./search-worker";

export type Method = keyof SearchWorker;

export interface Thread {
  /** One call at a time. Rejects if the thread dies or is ended. */
  call<M extends Method>(
    method: M,
    ...args: Parameters<SearchWorker[M]>
  ): Promise<ReturnType<SearchWorker[M]>>;
  onEvent: ((event: SearchEvent) => void) | undefined;
  readonly isAlive: boolean;
  /** Once it resolves, the thread writes no more memory. */
  end(): Promise<void>;
}

/** A worker's first message. */
export interface Setup {
  readonly index: number;
  readonly module: WebAssembly.Module;
  /** Where it cannot be shared, the worker makes its own to this description. */
  readonly memory: WebAssembly.Memory | WebAssembly.MemoryDescriptor;
  readonly signals: ArrayBufferLike;
}

export interface Call {
  readonly method: Method;
  readonly args: readonly unknown[];
}

export type Reply = { readonly kind: "returned"; readonly value: unknown } | SearchEvent;

export function dispatch(worker: SearchWorker, { method, args }: Call): unknown {
  return Reflect.apply(worker[method], worker, args);
}
