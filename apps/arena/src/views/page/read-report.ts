// Runs in the report's own page.
import type { GameRecord } from "../../record/game";
import type { Batch, GameSummary } from "../model/contents";
import type { Overview } from "../model/view";

export interface GameList {
  readonly summaries: readonly GameSummary[];
  /** Undefined if the game is no longer to be had. */
  load(index: number): Promise<GameRecord | undefined>;
}

/** Undefined in the live view, whose document holds no data. */
export function readReport(): { overview: Overview; games: GameList } | undefined {
  const [overview] = embedded<Overview>("overview");
  const batches = embedded<Batch>("batch");
  const games: GameList = {
    summaries: batches.flatMap((batch) => batch.games).sort((a, b) => a.index - b.index),
    async load(index) {
      const isWanted = (game: { index: number }): boolean => game.index === index;
      const batch = batches.find(({ games }) => games.some(isWanted));
      return batch && (await unpack(batch)).find(isWanted);
    },
  };
  return overview && { overview, games };
}

const embedded = <T>(kind: string): T[] =>
  [...document.querySelectorAll(`script[data-kind=${kind}]`)].map((script) =>
    JSON.parse(script.textContent ?? ""),
  );

function unpack({ records }: Batch): Promise<GameRecord[]> {
  const packed = new Blob([Uint8Array.from(atob(records), (byte) => byte.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
