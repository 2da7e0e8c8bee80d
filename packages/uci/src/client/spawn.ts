// Starting and ending an engine's process, which is where the systems differ.
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import crossSpawn from "cross-spawn";

/** The arguments reach the program as text: no shell expands them. */
export interface EngineCommand {
  readonly command: string;
  readonly args?: readonly string[];
  readonly directory?: string;
  /** Added to this process's own. */
  readonly environment?: Readonly<Record<string, string>>;
}

const IS_WINDOWS = process.platform === "win32";

/** Windows runs a batch file through cmd.exe, and cross-spawn escapes the arguments for it. */
export function spawnEngine(engine: EngineCommand): ChildProcessWithoutNullStreams {
  const { command, args = [], directory, environment } = engine;
  const isBatchFile = IS_WINDOWS && /\.(cmd|bat)$/i.test(command);
  // A batch file reads its arguments a second time as it passes them on, and these would end their quoting.
  if (isBatchFile && args.some((arg) => /["\r\n]/.test(arg)))
    throw new Error("a batch file cannot take an argument with a double quote or a line break");
  const start = isBatchFile ? crossSpawn : spawn;
  return start(command, args, {
    cwd: directory,
    env: { ...process.env, ...environment },
    // Each keeps the terminal's Ctrl-C from the engine: a process group of its own, or a console of its own.
    detached: !IS_WINDOWS,
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams;
}

/** Ends the process and whatever it started, such as the engine behind a wrapper script. */
export function killTree(child: ChildProcess): void {
  const { pid, exitCode, signalCode } = child;
  if (pid === undefined) return;
  if (!IS_WINDOWS) {
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // The whole group has gone already.
    }
  } else if (exitCode === null && signalCode === null) {
    // Only while it runs, because Windows soon gives the number of an ended process to another.
    const taskkill = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
    spawnSync(taskkill, ["/pid", String(pid), "/t", "/f"], { stdio: "ignore", windowsHide: true });
    child.kill();
  }
}
