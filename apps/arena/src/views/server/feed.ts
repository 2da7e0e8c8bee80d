import type { WebSocket } from "ws";
import { applyEvent, type FeedMessage, type MatchView, type ViewEvent } from "../model/view";

/** Events wait this long, so that a fast match sends a few large messages and not one a move. */
const BATCH_MS = 50;
/** A viewer further behind than this is cut off. Its page reconnects, and starts from a snapshot. */
export const MAX_BACKLOG_BYTES = 16 * 2 ** 20;

/** Sends a match's events to any number of viewers, and never waits for one. */
export class Feed {
  readonly viewers = new Set<WebSocket>();
  private view: MatchView | null = null;
  private readonly lastMoveAt = new Map<number, number>();
  private batch: ViewEvent[] = [];

  notify(event: ViewEvent): void {
    this.view = applyEvent(this.view, event);
    if (event.type === "move" || event.type === "game-started")
      this.lastMoveAt.set(event.slot, performance.now());
    if (this.viewers.size > 0 && this.batch.push(event) === 1) setTimeout(() => this.flush(), BATCH_MS);
  }

  admit(viewer: WebSocket): void {
    // The snapshot already holds what the batch holds.
    this.flush();
    const now = performance.now();
    const thinking = Object.fromEntries([...this.lastMoveAt].map(([slot, time]) => [slot, now - time]));
    viewer.send(JSON.stringify({ type: "snapshot", view: this.view, thinking } satisfies FeedMessage));
    viewer.on("close", () => this.viewers.delete(viewer)).on("error", () => viewer.terminate());
    this.viewers.add(viewer);
  }

  flush(): void {
    if (this.batch.length === 0) return;
    const message = JSON.stringify({ type: "events", events: this.batch } satisfies FeedMessage);
    this.batch = [];
    for (const viewer of this.viewers) {
      if (viewer.bufferedAmount > MAX_BACKLOG_BYTES) viewer.terminate();
      else viewer.send(message);
    }
  }
}
