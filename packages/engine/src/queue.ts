export interface Turn {
  /** Makes the promise reject at once, with its reason. A waiting job never runs; a running one must heed it itself. */
  readonly signal?: AbortSignal;
  /** Lets jobs that are asked for up to this many milliseconds later go first. */
  readonly slack?: number;
}

interface Waiting {
  readonly due: number;
  readonly start: () => void;
}

/** Runs jobs in the order asked, at most `width` at a time. */
export class Queue {
  private waiting: Waiting[] = [];
  private running = 0;

  constructor(public width = 1) {}

  run<T>(job: () => T | Promise<T>, { signal, slack = 0 }: Turn = {}): Promise<T> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const due = performance.now() + slack;
      const start = (): void => {
        Promise.resolve()
          .then(job)
          .then(resolve, reject)
          .finally(() => {
            signal?.removeEventListener("abort", leave);
            this.running--;
            this.advance();
          });
      };
      const leave = (): void => {
        this.waiting = this.waiting.filter((other) => other.start !== start);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", leave, { once: true });
      this.waiting.splice(this.waiting.findLastIndex((other) => other.due <= due) + 1, 0, { due, start });
      this.advance();
    });
  }

  private advance(): void {
    if (this.running >= this.width || this.waiting.length === 0) return;
    this.running++;
    this.waiting.shift()?.start();
  }
}
