// The reference back end: the core's own TypeScript, on the caller's thread, where a debugger can follow it.
import { attachHost, type Host } from "@ferz/search";
import { attachMemory } from "@ferz/types";
import type { Engine, EngineOptions } from "./contract";
import * as core from "./core/entry";
import { CrewedEngine } from "./crewed-engine";
import { SIGNAL_BYTES, Signals } from "./signals";
import { type Machine, type SearchEvent, Station } from "./station";
import { dispatch, type Method, type Thread } from "./thread";

/** It has one thread, and blocks while it works. The core's state is global, so use one such engine at a time. */
export function startBigIntEngine(options: EngineOptions = {}): Engine {
  const signals = new Signals(new ArrayBuffer(SIGNAL_BYTES));
  return new CrewedEngine({ signals, sharesMemory: false, start: () => new LocalThread(signals) }, options);
}

function bigIntMachine(host: Host): Machine {
  let memory = new Uint8Array(0);
  attachHost(host);
  return {
    core,
    reserve(bytes) {
      if (bytes <= memory.length) return memory;
      const grown = new Uint8Array(bytes);
      grown.set(memory);
      attachMemory(grown.buffer);
      memory = grown;
      return memory;
    },
  };
}

class LocalThread implements Thread {
  onEvent: ((event: SearchEvent) => void) | undefined;
  readonly isAlive = true;
  private readonly station: Station;

  constructor(signals: Signals) {
    this.station = new Station(0, signals, (event) => this.onEvent?.(event), bigIntMachine);
  }

  async call<M extends Method>(method: M, ...args: Parameters<Station[M]>): Promise<ReturnType<Station[M]>> {
    return dispatch(this.station, { method, args }) as ReturnType<Station[M]>;
  }

  async end(): Promise<void> {}
}
