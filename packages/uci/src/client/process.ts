import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { addAbortListener } from "node:events";
import { err, ok, type Result } from "@ferz/types";
import { onExit } from "signal-exit";
import type { EngineFault } from "./fault";
import { type EngineCommand, killTree, spawnEngine } from "./spawn";
import { Transcript } from "./transcript";

const MAX_LINE_LENGTH = 1 << 20;
/** Characters a second, on both streams together. Stockfish with MultiPV 500 stays far below it. */
const MAX_OUTPUT_RATE = 16 << 20;
/** How long the last words of an engine that has exited, or was told to, may take. */
const PARTING_MS = 1000;
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

const running = new Set<EngineProcess>();
let guardingExit = false;

interface Wait {
  readonly awaited: string;
  readonly onLine: (line: string) => void;
  readonly onFault: (fault: EngineFault) => void;
  timer?: NodeJS.Timeout;
}

/** A child process spoken to in lines. It never outlives this one's exit, and no wait on it outlasts its timeout. */
export class EngineProcess {
  readonly transcript = new Transcript();
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private fault: EngineFault | undefined;
  private wait: Wait | undefined;
  private partialLine = "";
  private lastError = "";
  private lastOutputAt = 0;
  private burst = { since: 0, characters: 0 };

  constructor(engine: EngineCommand, signal?: AbortSignal) {
    if (!guardingExit) onExit(killAllEngines);
    guardingExit = true;

    this.child = spawnEngine(engine);
    running.add(this);
    this.closed = new Promise((resolve) => this.child.once("close", () => resolve()));
    this.child.on("error", (error: NodeJS.ErrnoException) => {
      const reasons: Record<string, string> = { ENOENT: "no such file", EACCES: "not executable" };
      const reason = reasons[error.code ?? ""] ?? error.message;
      this.fail({ kind: "cannot-start", command: engine.command, reason });
    });
    this.child.on("close", () => this.crashed());
    // A grandchild may hold the pipes open after the engine has gone, and an engine may close them and stay.
    this.child.on("exit", () => setTimeout(() => this.crashed(), PARTING_MS).unref());
    this.child.stdout.on("end", () => setTimeout(() => this.crashed(), PARTING_MS).unref());
    this.child.stdin.on("error", () => this.transcript.add("!", "(standard input is closed)"));
    this.child.stdout.setEncoding("utf8").on("data", (text: string) => this.readOutput(text));
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => this.readErrors(text));
    if (signal) {
      const listener = addAbortListener(signal, () => this.kill());
      this.closed.then(() => listener[Symbol.dispose]());
    }
  }

  get alive(): boolean {
    return this.fault === undefined;
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  send(...lines: string[]): void {
    if (this.fault) return;
    for (const line of lines) this.transcript.add(">", line);
    this.child.stdin.write(`${lines.join("\n")}\n`);
  }

  /** Gives each line to `read` until it returns a value. One wait at a time; `timeout` may be `Infinity`. */
  until<T>(
    awaited: string,
    timeout: number,
    read: (line: string) => T | undefined,
  ): Promise<Result<T, EngineFault>> {
    if (this.fault) return Promise.resolve(err(this.fault));
    if (this.wait) throw new Error(`asked for ${awaited} while waiting for ${this.wait.awaited}`);

    return new Promise((resolve) => {
      const finish = (result: Result<T, EngineFault>): void => {
        clearTimeout(wait.timer);
        this.wait = undefined;
        resolve(result);
      };
      const wait: Wait = {
        awaited,
        onFault: (fault) => finish(err(fault)),
        onLine: (line) => {
          const value = read(line);
          if (value !== undefined) finish(ok(value));
        },
      };
      this.wait = wait;
      this.limitWait(timeout);
    });
  }

  /** The current wait times out this long from now. */
  limitWait(timeout: number): void {
    const { wait } = this;
    if (!wait) return;
    // Timers run before input is polled, so an answer already in the pipe gets one more turn.
    const expire = (): unknown =>
      setImmediate(() => this.wait === wait && this.timedOut(wait.awaited, timeout));
    clearTimeout(wait.timer);
    wait.timer = setTimeout(expire, Math.min(timeout, LONGEST_TIMER_MS));
  }

  /** Ends the process, and with it the current wait. */
  fail(fault: EngineFault): void {
    if (this.fault) return;
    this.fault = fault;
    if (this.partialLine) this.transcript.add("<", this.partialLine);
    running.delete(this);
    killTree(this.child);
    for (const stream of [this.child.stdin, this.child.stdout, this.child.stderr]) stream.destroy();
    this.wait?.onFault(fault);
  }

  kill(): void {
    this.fail({ kind: "crash", how: "stopped by its client", lastError: "" });
  }

  /** Sends a last line, and kills the process if that does not end it. */
  async end(farewell: string): Promise<void> {
    this.send(farewell);
    const timer = setTimeout(() => this.kill(), PARTING_MS);
    await this.closed;
    clearTimeout(timer);
  }

  private crashed(): void {
    const { exitCode, signalCode } = this.child;
    const how = signalCode ?? (exitCode === null ? "closed its output" : `exit code ${exitCode}`);
    this.fail({ kind: "crash", how, lastError: this.lastError });
  }

  private timedOut(awaited: string, milliseconds: number): void {
    const stillWriting = performance.now() - this.lastOutputAt < milliseconds / 4;
    this.fail({ kind: stillWriting ? "endless-output" : "silence", awaited, milliseconds });
  }

  private readOutput(text: string): void {
    const lines = text.split("\n");
    lines[0] = this.partialLine + lines[0];
    this.partialLine = lines.pop() ?? "";
    for (const line of lines) {
      const trimmed = line.trim();
      this.transcript.add("<", trimmed);
      this.wait?.onLine(trimmed);
    }
    this.meter(text);
  }

  private readErrors(text: string): void {
    for (const line of text.trimEnd().split("\n")) {
      this.transcript.add("!", line);
      this.lastError = line.trim().slice(0, 200);
    }
    this.meter(text);
  }

  private meter(text: string): void {
    const now = performance.now();
    this.lastOutputAt = now;
    if (now - this.burst.since > 1000) this.burst = { since: now, characters: 0 };
    this.burst.characters += text.length;
    if (this.burst.characters > MAX_OUTPUT_RATE || this.partialLine.length > MAX_LINE_LENGTH)
      this.fail({ kind: "endless-output", awaited: this.wait?.awaited ?? "answer" });
  }
}

function killAllEngines(): undefined {
  for (const engine of running) engine.kill();
}
