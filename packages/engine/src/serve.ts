import { SearchWorker } from "./search-worker";
import { Signals } from "./signals";
import type { Tablebases } from "./tablebases";
import { type Call, dispatch, type Reply, type Setup } from "./thread";
import { wasmMachine } from "./wasm-machine";

/** A worker's handler of messages. An exception ends the worker, and the engine starts another. */
export function serve(
  post: (reply: Reply) => void,
  reader?: typeof Tablebases,
): (message: Setup | Call) => void {
  let worker: SearchWorker;
  return (message) => {
    if ("method" in message) return post({ kind: "returned", value: dispatch(worker, message) });
    const { index, module, signals } = message;
    const memory =
      message.memory instanceof WebAssembly.Memory ? message.memory : new WebAssembly.Memory(message.memory);
    worker = new SearchWorker(
      index,
      new Signals(signals),
      post,
      (host) => wasmMachine(module, memory, index, host),
      reader,
    );
  };
}
