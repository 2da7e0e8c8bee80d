import type { Job } from "./job";

type Task = () => unknown;

/** Keeps the order of things: work runs as it was asked for, while answers and `stop` overtake a search. */
export class CommandQueue {
  private tail: Promise<unknown> = Promise.resolve();
  /** The jobs neither done nor stopped, oldest first, each with the end of the work before it. */
  private readonly live = new Map<Job, Promise<unknown>>();
  private latest: Job | undefined;

  constructor(private readonly onError: (error: Error) => void) {}

  /** After everything before it. */
  enqueue(task: Task): void {
    this.tail = this.tail.then(task).catch(this.onError);
  }

  /** In its turn too, but without waiting for a job that nobody has stopped. */
  answer(task: Task): void {
    const [turn] = this.live.values();
    if (turn) turn.then(task).catch(this.onError);
    else this.enqueue(task);
  }

  start(job: Job): void {
    this.latest?.abandon?.();
    this.latest = job;
    this.live.set(job, this.tail);
    this.enqueue(() => job.run().finally(() => this.live.delete(job)));
  }

  /** Reaches every job asked for so far, and so never a later one. */
  stop(): void {
    for (const job of this.live.keys()) job.stop();
    this.live.clear();
  }

  ponderHit(): void {
    this.latest?.ponderHit?.();
  }

  quit(): void {
    for (const job of this.live.keys()) {
      if (job.quit) job.quit();
      else job.stop();
    }
  }

  /** Resolves when all is done. */
  async finish(): Promise<void> {
    this.latest?.abandon?.();
    await this.tail;
  }
}
