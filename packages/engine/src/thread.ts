// A search worker as the engine sees it, and the messages that carry calls to it.
import type { SearchEvent, SearchWorker } from "./search-worker";

export type Method = keyof SearchWorker;

export interface Thread {
  /** Rejects if the thread dies or is ended. An argument that is an `ArrayBuffer` is handed over, not copied. */
  call<M extends Method>(
    method: M,
    ...args: Parameters<SearchWorker[M]>
  ): Promise<ReturnType<SearchWorker[M]>>;
  onEvent: ((event: SearchEvent) => void) | undefined;
  readonly isAlive: boolean;
  /** Once it resolves, the thread writes no more memory. */
  end(): Promise<void>;
}

/** The size in bytes that a memory starts with, and the size to which it should be able to grow. */
export interface MemorySize {
  readonly least: number;
  readonly most: number;
}

/** A worker's first message. It answers whether it has its memory. */
export interface Setup {
  readonly index: number;
  readonly module: WebAssembly.Module;
  /** The main thread makes the memory, and a helper receives it. */
  readonly memory: MemorySize | MessagePort;
  readonly signals: ArrayBufferLike;
}

/** Has the main thread send its memory to a helper. */
export interface Share {
  readonly helper: MessagePort;
}

export interface Call {
  readonly method: Method;
  readonly args: readonly unknown[];
}

export type Message = Setup | Share | Call;

export type Reply = { readonly kind: "returned"; readonly value: unknown } | SearchEvent;

export function dispatch(worker: SearchWorker, { method, args }: Call): unknown {
  return Reflect.apply(worker[method], worker, args);
}
