import { orFail } from "@ferz/command/exit";
import { type Backend, type Engine, startEngine } from "@ferz/engine";

export interface EngineFlags {
  readonly backend?: Backend;
  readonly threads?: number;
  readonly hash?: number;
}

/** Runs `use` on an engine that is ready and set as the flags ask, then ends the engine. */
export async function withEngine<T>(flags: EngineFlags, use: (engine: Engine) => Promise<T>): Promise<T> {
  const engine =
    flags.backend === "bigint" ? (await import("@ferz/engine/bigint")).startBigIntEngine() : startEngine();
  try {
    if (flags.threads) orFail(await engine.setThreads(flags.threads));
    if (flags.hash) orFail(await engine.setHashSize(flags.hash));
    await engine.ready();
    return await use(engine);
  } finally {
    await engine.dispose();
  }
}
