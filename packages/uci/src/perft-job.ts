import type { Position } from "@ferz/board";
import type { Engine } from "@ferz/engine";
import { countLegalMoves } from "@ferz/movegen";
import type { Job, Send } from "./job";
import { formatPerft } from "./messages";

/**
 * Scripts written for Stockfish send `quit` right behind `go perft`, and still expect the count. So `quit` lets
 * a count finish if it looks smaller than this many nodes, and waits this long for it.
 */
const SHORT_COUNT = 1e9;
const QUIT_GRACE_MS = 3000;

export function perftJob(
  engine: Engine,
  send: Send,
  position: Position,
  depth: number,
  chess960: boolean,
): Job {
  const controller = new AbortController();
  const { signal } = controller;
  return {
    async run() {
      try {
        send(...formatPerft(await engine.divide(position, depth, { signal }), chess960));
      } catch (error) {
        if (!signal.aborted) throw error;
        send("info string perft stopped before the count was complete");
      }
    },
    stop: () => controller.abort(),
    quit() {
      if (countLegalMoves(position) ** depth > SHORT_COUNT) controller.abort();
      else setTimeout(() => controller.abort(), QUIT_GRACE_MS).unref();
    },
  };
}
