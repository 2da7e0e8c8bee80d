import { Queue } from "@ferz/engine";
import type { Job } from "./job";

type Task = () => unknown;

/** What overtakes what: work goes through the queue, while answers and `stop` pass a search by. */
export class Schedule {
  private readonly queue = new Queue();
  /** The jobs neither done nor stopped, oldest first, each with the end of the work before it. */
  private readonly live = new Map<Job, Promise<unknown>>();
  private latest: Job | undefined;

  constructor(private readonly onError: (error: Error) => void) {}

  /** After everything before it. */
  enqueue(task: Task): void {
    this.queue.run(task).catch(this.onError);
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
    this.live.set(job, this.end());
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
  finish(): Promise<void> {
    this.latest?.abandon?.();
    return this.end();
  }

  private end(): Promise<void> {
    return this.queue.run(() => {});
  }
}
