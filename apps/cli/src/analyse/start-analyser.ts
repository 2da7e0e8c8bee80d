import { createEngine } from "@ferz/api";
import type { Analyser } from "./analyser";
import type { AnalyseFlags } from "./flags";
import { UciAnalyser } from "./uci-analyser";

/** Fails at once if the engine cannot start, or cannot be set as the flags ask. */
export async function startAnalyser(flags: AnalyseFlags): Promise<Analyser> {
  if (flags.engine !== undefined) return UciAnalyser.start(flags.engine, flags);
  const { threads, hash: hashMb, syzygyPath } = flags;
  const engine = createEngine({ threads, hashMb, syzygyPath, onWarning: warnOnce });
  await engine.clear();
  return engine;
}

const warned = new Set<string>();

/** Each of several engines finds the same faults. */
function warnOnce(message: string): void {
  if (!warned.has(message)) console.error(`warning: ${message}`);
  warned.add(message);
}
