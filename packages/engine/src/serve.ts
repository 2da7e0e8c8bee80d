import type { Host } from "@ferz/search";
import { type Machine, SearchWorker } from "./search-worker";
import { Signals } from "./signals";
import type { Tablebases } from "./tablebases";
import { dispatch, type Message, type Reply, type Setup } from "./thread";
import { createMemory, wasmMachine } from "./wasm-machine";

/** A worker's handler of messages. An exception ends the worker, and the engine starts another. */
export function serve(post: (reply: Reply) => void, reader?: typeof Tablebases): (message: Message) => void {
  let worker: SearchWorker;
  let memory: WebAssembly.Memory | undefined;
  const answer = (value: unknown): void => post({ kind: "returned", value });

  function start({ index, module, signals }: Setup, given: WebAssembly.Memory | undefined): void {
    memory = given;
    if (given) {
      const startMachine = (host: Host): Machine => wasmMachine(module, given, index, host);
      worker = new SearchWorker(index, new Signals(signals), post, startMachine, reader);
    }
    answer(given !== undefined);
  }

  function setUp(setup: Setup): void {
    const source = setup.memory;
    if ("least" in source) start(setup, createMemory(source));
    else {
      source.onmessage = source.onmessageerror = ({ data }) => {
        source.close();
        start(setup, data ?? undefined);
      };
    }
  }

  return (message) => {
    if ("method" in message) answer(dispatch(worker, message));
    else if ("helper" in message) answer(message.helper.postMessage(memory));
    else setUp(message);
  };
}
