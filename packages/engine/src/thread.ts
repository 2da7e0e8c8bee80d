// A station as the engine sees it, and the messages that carry calls to one in a worker.
import type { SearchEvent, Station } from "./station";

export type Method = keyof Station;

export interface Thread {
  /** One call at a time. Rejects if the thread dies or is ended. */
  call<M extends Method>(method: M, ...args: Parameters<Station[M]>): Promise<ReturnType<Station[M]>>;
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

export function dispatch(station: Station, { method, args }: Call): unknown {
  return Reflect.apply(station[method], station, args);
}
