import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { replaceFile } from "../../files/replace-file";
import type { SavedMatch } from "../../record/events";
import type { GameRecord } from "../../record/game";
import type { Standings } from "../../record/standings";
import { type Batch, summaryOf } from "../model/contents";
import { addToCurve, emptyCurve } from "../model/curve";
import { type Overview, type RunInfo, statusAtEnd } from "../model/view";
import { PAGE } from "./document";

const GAMES_PER_BATCH = 50;

export interface Conclusion {
  readonly standings: Standings;
  readonly complete: boolean;
  readonly run: RunInfo;
}

/** Writes one self-contained page. An earlier report stays until this is whole. */
export async function writeReport(path: string, saved: SavedMatch, conclusion: Conclusion): Promise<void> {
  await replaceFile(path, await buffer(partsOf(saved, conclusion)));
}

async function* partsOf(saved: SavedMatch, { standings, complete, run }: Conclusion): AsyncGenerator<string> {
  yield PAGE;
  const curve = emptyCurve();
  const games: GameRecord[] = [];
  for await (const entry of saved.games()) {
    addToCurve(curve, entry.game, entry.standings);
    if (games.push(entry.game) === GAMES_PER_BATCH) yield embed("batch", batchOf(games.splice(0)));
  }
  yield embed("batch", batchOf(games));
  yield embed("overview", {
    match: saved.match,
    run,
    standings,
    curve,
    status: statusAtEnd(standings, complete),
  });
}

function batchOf(games: readonly GameRecord[]): Batch {
  return { games: games.map(summaryOf), records: gzipSync(JSON.stringify(games)).toString("base64") };
}

/** With `<` escaped, no name can end the element. */
const embed = (kind: string, data: Batch | Overview): string =>
  `<script type="application/json" data-kind="${kind}">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>\n`;
