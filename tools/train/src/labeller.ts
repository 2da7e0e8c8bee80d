// An engine with many searches queued. `UciClient` waits for each answer, which costs more than a shallow search.
import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { fail } from "@ferz/command/exit";
import type { EngineCommand } from "@ferz/uci/client";

/** Counted in timer ticks, so that suspending the whole job does not run it out. */
const PATIENCE_SECONDS = 120;

export class Labeller {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly watchdog: NodeJS.Timeout;
  private unsent = "";
  private silentSeconds = 0;

  constructor(
    private readonly name: string,
    { command, args = [] }: EngineCommand,
  ) {
    this.child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
    // A broken pipe also ends the output, and is reported there.
    this.child.stdin.on("error", () => {});
    this.watchdog = setInterval(() => ++this.silentSeconds > PATIENCE_SECONDS && this.stop(), 1000);
  }

  /** Held back until all the output that has arrived is read. */
  send(line: string): void {
    this.unsent += `${line}\n`;
  }

  /** For each burst of output, the searches it completes, each as its lines. */
  async *searches(): AsyncGenerator<string[][]> {
    let lines: string[] = [];
    let partial = "";
    this.flush();
    for await (const text of this.child.stdout.setEncoding("latin1")) {
      this.silentSeconds = 0;
      const arrived = (partial + text).split("\n");
      partial = arrived.pop() ?? "";
      const finished: string[][] = [];
      for (const line of arrived) {
        if (line.startsWith("bestmove")) {
          finished.push(lines);
          lines = [];
        } else lines.push(line);
      }
      yield finished;
      this.flush();
    }
    fail(
      `${this.name} ${this.silentSeconds > PATIENCE_SECONDS ? "stopped answering" : "exited during a search"}`,
    );
  }

  stop(): void {
    clearInterval(this.watchdog);
    this.child.kill("SIGKILL");
  }

  private flush(): void {
    if (this.unsent) this.child.stdin.write(this.unsent);
    this.unsent = "";
  }
}
