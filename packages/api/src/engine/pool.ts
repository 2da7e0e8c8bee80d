import { type Engine, onAbort, Queue, type Turn } from "@ferz/engine";

type Job<T> = (engine: Engine, signal: AbortSignal) => Promise<T>;

/** Lends each job an engine to itself. Engines start when they are needed. */
export class EnginePool {
  private readonly queue: Queue;
  /** Those that are starting too. */
  private readonly engines = new Set<Promise<Engine>>();
  /** The latest used is last, and is used next, so that the others reach their time. */
  private idle: { readonly engine: Promise<Engine>; readonly timer?: ReturnType<typeof setTimeout> }[] = [];
  private readonly jobs = new Set<AbortController>();
  private disposal: Error | undefined;

  /** With `idleMs`, an engine ends after that long without a job. */
  constructor(
    private readonly start: () => Promise<Engine>,
    private readonly size = 1,
    private readonly idleMs?: number,
  ) {
    this.queue = new Queue(size);
  }

  get isDisposed(): boolean {
    return this.disposal !== undefined;
  }

  /** The job's signal is aborted with the turn's, and by `dispose`. Either rejects the promise at once. */
  async use<T>(job: Job<T>, turn: Turn = {}): Promise<T> {
    if (this.disposal) throw this.disposal;
    const controller = new AbortController();
    const { signal } = controller;
    const release = onAbort(turn.signal, () => controller.abort(turn.signal?.reason));
    this.jobs.add(controller);
    try {
      while (true) {
        const done = await this.queue.run(() => this.lend(job, signal), { ...turn, signal });
        if (done) return done.value;
      }
    } finally {
      this.jobs.delete(controller);
      release();
    }
  }

  async dispose(): Promise<void> {
    this.disposal ??= new Error("The engine has been disposed of.");
    for (const job of this.jobs) job.abort(this.disposal);
    await Promise.allSettled([...this.engines].map((engine) => this.end(engine)));
  }

  /** Undefined if the system has no room for another engine, so that the job must wait for one that runs. */
  private async lend<T>(job: Job<T>, signal: AbortSignal): Promise<{ value: T } | undefined> {
    signal.throwIfAborted();
    const spare = this.idle.pop();
    clearTimeout(spare?.timer);
    const starting = spare?.engine ?? this.start();
    this.engines.add(starting);
    const engine = await starting.catch((error: unknown) => {
      this.engines.delete(starting);
      if (this.engines.size === 0) throw error;
      this.queue.width = this.engines.size;
    });
    if (!engine) return undefined;
    try {
      // Replacing a worker is no thinking time. If that fails, the job will hear of it.
      await engine.ready().catch(() => {});
      return { value: await job(engine, signal) };
    } finally {
      this.rest(starting);
    }
  }

  private rest(engine: Promise<Engine>): void {
    const timer = this.idleMs === undefined ? undefined : setTimeout(() => this.end(engine), this.idleMs);
    // In a browser, a timer is a number.
    timer?.unref?.();
    this.idle.push({ engine, timer });
  }

  private async end(engine: Promise<Engine>): Promise<void> {
    this.engines.delete(engine);
    this.queue.width = this.size;
    this.idle = this.idle.filter((other) => other.engine !== engine);
    await (await engine).dispose();
  }
}
