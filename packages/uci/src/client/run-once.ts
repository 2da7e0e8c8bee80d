import { addAbortListener, once } from "node:events";
import { onExit } from "signal-exit";
import { type EngineCommand, killTree, spawnEngine } from "./spawn";

/** Totals come last, so only this many characters of each stream are kept. */
const TAIL_LENGTH = 1 << 20;

export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  readonly timedOut: boolean;
  /** Such as "exit code 2", unless it ended well. */
  readonly failure?: string;
}

/** Runs a program to its end, with more arguments and no input. */
export async function runOnce(
  command: EngineCommand,
  args: readonly string[],
  timeout?: number,
  signal?: AbortSignal,
): Promise<Run> {
  const child = spawnEngine({ ...command, args: [...(command.args ?? []), ...args] });
  const kill = (): undefined => void killTree(child);
  const overdue = timeout === undefined ? undefined : AbortSignal.timeout(timeout);
  const listeners = [overdue, signal].map((cause) => cause && addAbortListener(cause, kill));
  const unguard = onExit(kill);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const)
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] = (output[name] + text).slice(-TAIL_LENGTH);
    });
  child.stdin.end();

  const [code, cause] = await once(child, "close").catch((error: Error) => [null, error.message]);
  for (const listener of listeners) listener?.[Symbol.dispose]();
  unguard();
  const failure = code === 0 ? undefined : (cause ?? `exit code ${code}`);
  return { ...output, timedOut: overdue?.aborted ?? false, failure };
}
