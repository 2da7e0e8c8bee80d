import { useEffect, useState } from "preact/hooks";
import { applyEvent, type FeedMessage, type MatchView, RETRY_MS } from "../model/view";

export interface FeedState {
  readonly view: MatchView | null;
  readonly connected: boolean;
  /** By slot, on the clock of `performance.now`. */
  readonly lastMoveAt: ReadonlyMap<number, number>;
}

/** Follows the arena. It never gives up, since even a finished match may be extended. */
export function useFeed(): FeedState {
  const [state, setState] = useState<FeedState>({ view: null, connected: false, lastMoveAt: new Map() });
  useEffect(() => {
    const lastMoveAt = new Map<number, number>();
    let view: MatchView | null = null;
    let frame = 0;

    /** At most once a frame, so that a slow machine draws less often instead of falling behind. */
    function show(connected: boolean): void {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => setState({ view, lastMoveAt, connected }));
    }

    function receive(message: FeedMessage): void {
      const now = performance.now();
      if (message.type === "snapshot") {
        // A resumed arena has no view until its match starts.
        view = message.view ?? view;
        for (const [slot, spent] of Object.entries(message.thinking))
          lastMoveAt.set(Number(slot), now - spent);
        return;
      }
      for (const event of message.events) {
        view = applyEvent(view, event);
        if (event.type === "move" || event.type === "game-started") lastMoveAt.set(event.slot, now);
      }
    }

    function connect(): void {
      const socket = new WebSocket(`ws://${location.host}/feed`);
      socket.onmessage = ({ data }) => {
        receive(JSON.parse(data));
        show(true);
      };
      socket.onclose = () => {
        show(false);
        reconnect();
      };
    }

    /** Asks by HTTP first, since browsers wait ever longer, up to a minute, to open a socket that has failed. */
    function reconnect(): void {
      setTimeout(() => fetch("/", { method: "HEAD" }).then(connect, reconnect), RETRY_MS);
    }
    connect();
  }, []);
  return state;
}
