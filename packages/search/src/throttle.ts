/** Spaces out messages of which only the newest matters. One that comes too soon waits, unless a newer replaces it. */
export class Throttle {
  private waiting: { readonly send: () => void; readonly pause: number } | undefined;
  private sentAt = -Infinity;

  constructor(private readonly now: () => number) {}

  /** Sends once `pause` has passed since the last message. */
  offer(send: () => void, pause: number): void {
    this.waiting = { send, pause };
    this.poll();
  }

  poll(): void {
    const { waiting } = this;
    if (!waiting || this.now() < this.sentAt + waiting.pause) return;
    this.waiting = undefined;
    this.sentAt = this.now();
    waiting.send();
  }
}
