// Runs in the report's own page.
import type { MoveRecord } from "../events";
import type { Batch, GameSummary, Overview } from "./contents";

export interface ListedGame extends GameSummary {
  loadMoves(): Promise<readonly MoveRecord[]>;
}

/** Undefined in the live view, whose document holds no data. */
export function readReport(): { overview: Overview; games: ListedGame[] } | undefined {
  const [overview] = embedded<Overview>("overview");
  const games = embedded<Batch>("batch").flatMap((batch) =>
    batch.games.map((game, at) => ({ ...game, loadMoves: async () => (await unpack(batch))[at] })),
  );
  return overview && { overview, games: games.sort((a, b) => a.index - b.index) };
}

const embedded = <T>(kind: string): T[] =>
  [...document.querySelectorAll(`script[data-kind=${kind}]`)].map((script) =>
    JSON.parse(script.textContent ?? ""),
  );

function unpack({ moves }: Batch): Promise<MoveRecord[][]> {
  const packed = new Blob([Uint8Array.from(atob(moves), (byte) => byte.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
