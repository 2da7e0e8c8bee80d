import { DEFAULT_HASH_MB, type Engine, startEngine } from "@ferz/engine";
import type { Result } from "@ferz/types";
import type { EngineOptions } from "../types";

type Warn = (message: string) => void;

/** An engine that is ready, and as near to the options as the system allows. */
export async function startWith({ hashMb, threads, syzygyPath }: EngineOptions, warn: Warn): Promise<Engine> {
  const engine = startEngine();
  try {
    await engine.ready();
    if (syzygyPath) {
      const { wdlFiles, faults } = await engine.setSyzygyPath(syzygyPath);
      if (wdlFiles === 0)
        throw new Error([`no tablebases were found in ${syzygyPath}`, ...faults].join("; "));
      for (const fault of faults) warn(fault);
    }
    await setNearest("hashMb", hashMb, DEFAULT_HASH_MB, (size) => engine.setHashSize(size), warn);
    await setNearest("threads", threads, 1, (count) => engine.setThreads(count), warn);
    return engine;
  } catch (error) {
    await engine.dispose();
    throw error;
  }
}

/** Halves a size until it can be had. */
async function setNearest(
  name: string,
  asked: number | undefined,
  initial: number,
  set: (size: number) => Promise<Result<void, string>>,
  warn: Warn,
): Promise<void> {
  if (asked === undefined) return;
  let size = asked;
  while (size !== initial && !(await set(size)).ok) size = Math.max(size >> 1, initial);
  if (size !== asked) warn(`${name} is ${size}, since the system has no room for ${asked}`);
}
