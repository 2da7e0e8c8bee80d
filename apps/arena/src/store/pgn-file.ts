import { createReadStream, statSync } from "node:fs";
import { streamPgn } from "@ferz/notation";
import { AppendFile } from "../files/append-file";
import type { GameRecord } from "../record/game";
import type { MatchPlan } from "../settings/plan";
import { eventOf, formatGame } from "./pgn";

/** Gets each game of a match once, after whatever it already holds. */
export class PgnFile {
  private constructor(
    private readonly plan: MatchPlan,
    private readonly file: AppendFile,
    /** The indices of this match's games that it held when it was opened. */
    private readonly held: ReadonlySet<number>,
    /** What is there may not end in a blank line. */
    private separator: string,
  ) {}

  static async open(path: string, plan: MatchPlan, { resuming }: { resuming: boolean }): Promise<PgnFile> {
    const file = await AppendFile.open(path);
    const hasGames = statSync(path).size > 0;
    const held = new Set<number>();
    if (resuming && hasGames) {
      for await (const entry of streamPgn(createReadStream(path, "utf8"))) {
        if (!entry.ok) continue;
        const { tags, moves } = entry.value;
        const isWhole = tags.get("PlyCount") === String(moves.length);
        if (isWhole && tags.get("Event") === eventOf(plan)) held.add(Number(tags.get("Round")) - 1);
      }
    }
    return new PgnFile(plan, file, held, hasGames ? "\n" : "");
  }

  async add(game: GameRecord): Promise<void> {
    if (this.held.has(game.index)) return;
    await this.file.append(this.separator + formatGame(game, this.plan));
    this.separator = "";
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
