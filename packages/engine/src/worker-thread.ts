import type { Platform, WorkerPort } from "./platform/platform";
import type { SearchEvent, SearchWorker } from "./search-worker";
import type { Message, Method, Reply, Setup, Thread } from "./thread";

interface Pending {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** A search worker on a thread of its own. */
export class WorkerThread implements Thread {
  onEvent: ((event: SearchEvent) => void) | undefined;
  private readonly port: WorkerPort;
  /** The worker answers in order. */
  private readonly pending: Pending[] = [];
  private death: Error | undefined;

  constructor(platform: Platform, index: number, code?: string) {
    this.port = platform.startWorker(
      (reply) => this.receive(reply),
      (reason) => this.die(`search thread ${index + 1} died: ${reason}`),
      code,
    );
  }

  get isAlive(): boolean {
    return this.death === undefined;
  }

  /** False if it could have no memory. */
  setUp(setup: Setup): Promise<boolean> {
    return this.ask(setup, "least" in setup.memory ? [] : [setup.memory]);
  }

  shareMemory(helper: MessagePort): Promise<void> {
    return this.ask({ helper }, [helper]);
  }

  call<M extends Method>(
    method: M,
    ...args: Parameters<SearchWorker[M]>
  ): Promise<ReturnType<SearchWorker[M]>> {
    return this.ask(
      { method, args },
      args.filter((arg) => arg instanceof ArrayBuffer),
    );
  }

  async end(): Promise<void> {
    this.die("the search thread was ended");
    await this.port.terminate();
  }

  private ask<T>(message: Message, transfer: Transferable[] = []): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.death) return reject(this.death);
      this.pending.push({ resolve, reject });
      this.port.setBusy(true);
      this.port.post(message, transfer);
    });
  }

  private receive(reply: Reply): void {
    if (this.death) return;
    if (reply.kind !== "returned") {
      this.onEvent?.(reply);
      return;
    }
    this.pending.shift()?.resolve(reply.value);
    this.port.setBusy(this.pending.length > 0);
  }

  private die(reason: string): void {
    this.death ??= new Error(reason);
    for (const { reject } of this.pending.splice(0)) reject(this.death);
  }
}
