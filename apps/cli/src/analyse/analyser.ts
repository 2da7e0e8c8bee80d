import { createEngine, type Engine } from "@ferz/api";
import { UciAnalyser } from "@ferz/api/uci-analyser";
import type { UciClient } from "@ferz/uci/client";
import { startClient, timeoutFor } from "../start-client";
import type { AnalyseFlags } from "./flags";
import { warnOnce } from "./warn";

/** Ferz, or another engine in its place. */
export interface Analyser extends Pick<Engine, "analyse" | "clear" | "dispose"> {
  /** Only another engine has one. */
  readonly name?: string;
}

/** Fails at once if the engine cannot start, or cannot be set as the flags ask. */
export async function startAnalyser(flags: AnalyseFlags): Promise<Analyser> {
  const { engine: program, threads, hash: hashMb, syzygyPath } = flags;
  if (program !== undefined) {
    const start = (): Promise<UciClient> => startClient(program, flags);
    return new UciAnalyser(await start(), start, timeoutFor);
  }
  const engine = createEngine({ threads, hashMb, syzygyPath, onWarning: warnOnce });
  await engine.clear();
  return engine;
}
