import { mkdir, mkdtemp, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { AppendFile } from "../files/append-file";
import { writing } from "../files/file-error";
import type { PlayedGame } from "../play/fixture";
import type { GameRecord } from "../record/game";
import type { MatchPlan } from "../settings/plan";
import { PgnFile } from "./pgn-file";
import { gamesFile, readGames, writePlan } from "./saved-match";

/** Everything that a match writes. `games.jsonl` is the truth, and the PGN files are brought up to it. */
export class Archive {
  private games: AppendFile | undefined;
  private readonly pgnFiles: PgnFile[] = [];
  private faultsDirectory: string | undefined;
  /** Set from when earlier games are found until the next one is saved. */
  private resumedAt: string | undefined;

  private constructor(
    private readonly plan: MatchPlan,
    private readonly directory: string | undefined,
  ) {}

  /** Without a directory it keeps only the PGN that was asked for, and the transcripts of faults. */
  static async open(
    plan: MatchPlan,
    directory: string | undefined,
    { resuming }: { resuming: boolean },
  ): Promise<Archive> {
    if (directory !== undefined) await writing(directory, () => mkdir(directory, { recursive: true }));
    const archive = new Archive(plan, directory);
    const { pgn } = plan.settings;
    const ownPgn = directory && resolve(directory, "games.pgn");
    if (pgn && pgn !== ownPgn) archive.pgnFiles.push(await PgnFile.open(pgn, plan, { resuming }));
    if (directory && ownPgn) {
      // First, so that a kill leaves either nothing or a match to resume.
      if (!resuming) await archive.savePlan();
      archive.games = await AppendFile.open(gamesFile(directory));
      archive.pgnFiles.push(await PgnFile.open(ownPgn, plan, { resuming }));
    }
    return archive;
  }

  async savePlan(): Promise<void> {
    if (this.directory !== undefined) await writePlan(this.directory, this.plan);
  }

  /** The games saved earlier. Read them all before saving more: that mends what a sudden end left behind. */
  async *recall(): AsyncGenerator<GameRecord> {
    if (this.directory === undefined) return;
    let whole = 0;
    for await (const { game, end } of readGames(this.directory, this.plan)) {
      for (const file of this.pgnFiles) await file.add(game);
      whole = end;
      this.resumedAt ??= new Date().toISOString();
      yield game;
    }
    await truncate(gamesFile(this.directory), whole);
  }

  /** One call at a time. Returns the game as it was saved. */
  async save(played: PlayedGame): Promise<GameRecord> {
    const transcript = played.transcript && (await this.saveTranscript(played));
    const game = { ...played.game, transcript, resumedAt: this.resumedAt };
    this.resumedAt = undefined;
    await this.games?.append(`${JSON.stringify(game)}\n`, { durable: true });
    for (const file of this.pgnFiles) await file.add(game);
    return game;
  }

  async close(): Promise<void> {
    for (const file of [this.games, ...this.pgnFiles]) await file?.close();
  }

  private saveTranscript({ game, transcript }: PlayedGame): Promise<string> {
    return writing(`the transcript of game ${game.index + 1}`, async () => {
      this.faultsDirectory ??= this.directory
        ? join(this.directory, "faults")
        : await mkdtemp(join(tmpdir(), "ferz-faults-"));
      await mkdir(this.faultsDirectory, { recursive: true });
      const file = join(this.faultsDirectory, `game-${game.index + 1}.log`);
      await writeFile(file, `${game.reason}\n\n${transcript}`);
      return file;
    });
  }
}
