import { gzipSync } from "node:zlib";
import type { MatchEvent } from "../../record/events";
import { LISTED_GAMES } from "../model/view";

/** The games that the live view lists, as gzipped JSON: some 2 KB each. */
export class GameCache {
  private readonly games = new Map<number, Buffer>();

  notify(event: MatchEvent): void {
    if (event.type === "match-started") this.games.clear();
    if (event.type !== "game-finished") return;
    // Copied, since zlib returns a slice of a far larger buffer.
    this.games.set(event.game.index, Buffer.from(gzipSync(JSON.stringify(event.game))));
    const [oldest] = this.games.keys();
    if (this.games.size > LISTED_GAMES) this.games.delete(oldest);
  }

  get(index: number): Buffer | undefined {
    return this.games.get(index);
  }
}
