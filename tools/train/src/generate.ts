import { appendFileSync, existsSync, truncateSync } from "node:fs";
import { fail, orFail } from "@ferz/command/exit";
import writeFileAtomic from "write-file-atomic";
import { encodeHeader } from "./container";
import { GAME_FILE, readGameFile, tallyGames } from "./game-file";
import { labelsIn } from "./source";
import { startStage } from "./stage";

export interface GameWriter {
  readonly games: number;
  readonly isFull: boolean;
  /** Takes whole games, as the file holds them. */
  append(games: Uint8Array): Promise<void>;
}

export interface GameMaker {
  /** Whose labels they are. */
  readonly labeller: string;
  /** Plays until the writer is full. */
  play(writer: GameWriter, seed: number, concurrency: number): Promise<void>;
}

export interface GenerateOptions {
  /** Stop once the file holds this many labels. */
  readonly labels: number;
  readonly seed: number;
  readonly concurrency: number;
}

/** Adds games to the file, which may be new or left by an earlier run. Returns how many labels it holds. */
export async function generate(path: string, maker: GameMaker, options: GenerateOptions): Promise<number> {
  const { labeller } = maker;
  if (!existsSync(path)) writeFileAtomic.sync(path, encodeHeader(GAME_FILE, { labeller }));
  const file = orFail(readGameFile(path));
  if (file.labeller !== labeller)
    fail(`${path} holds labels by ${file.labeller}, not ${labeller}: use another file`);
  truncateSync(path, file.wholeBytes);

  let labels = labelsIn(file.blocks);
  if (labels >= options.labels) return labels;
  using stage = startStage(labels, options.labels, "labels");
  const writer = {
    games: file.games,
    isFull: false,
    append(games: Uint8Array): Promise<void> {
      appendFileSync(path, games);
      const tally = tallyGames(games);
      writer.games += tally.games;
      labels += tally.labels;
      writer.isFull = labels >= options.labels;
      return stage.update(labels, `${writer.games} games`);
    },
  };
  await maker.play(writer, options.seed, options.concurrency);
  return labels;
}
