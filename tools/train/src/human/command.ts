import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { startPosition } from "@ferz/board";
import { decimal, integer } from "@ferz/command/arguments";
import { fail } from "@ferz/command/exit";
import { startEngine } from "@ferz/engine";
import { decodeModel, encodeModel, FITTED_DEPTH, rowCountOf } from "@ferz/human";
import { gameFrom } from "@ferz/movegen";
import { Command } from "commander";
import writeFileAtomic from "write-file-atomic";
import { seedOption } from "../flags";
import { Census } from "./census";
import { ChoiceFile } from "./choice-file";
import { collect } from "./collect";
import { type FitOptions, fit, type Tally } from "./fit";
import { ratedGames } from "./rated-games";

interface HumanFlags extends Omit<FitOptions, "onEpoch"> {
  readonly out: string;
  readonly work: string;
  readonly positions: number;
  readonly concurrency: number;
}

export const humanCommand = (): Command =>
  new Command("human")
    .description("fit the model that the strength levels play by, going on from where an earlier run stopped")
    .argument("<games...>", "PGN files of people's games, with WhiteElo and BlackElo")
    .requiredOption("--out <model>", "the model file to write")
    .requiredOption("--work <directory>", "for the surveyed positions, which take 4 KB each")
    .option("--positions <count>", "to learn from, at most", integer(1), 2_000_000)
    .option("--epochs <count>", "passes over the positions", integer(1), 4)
    .option("--rate <rate>", "the highest learning rate", decimal(0, 1), 0.003)
    .option("--decay <factor>", "weight decay", decimal(0, 1), 0.1)
    .option(
      "--concurrency <count>",
      "engines that survey",
      integer(1, 64),
      Math.min(availableParallelism(), 4),
    )
    .addOption(seedOption())
    .action(fitHuman);

async function fitHuman(paths: string[], flags: HumanFlags): Promise<void> {
  const { out, work, positions, seed } = flags;
  checkModelPath(out);
  const census = await Census.take(ratedGames(paths), positions);
  if (census.games === 0) fail("no game has both WhiteElo and BlackElo, and is slower than bullet");
  const book = census.book();

  const engines = Array.from({ length: flags.concurrency }, startEngine);
  const sample = await engines[0].survey({ game: gameFrom(startPosition()), limits: {} }, FITTED_DEPTH);
  // Other games, cues or scores get files of their own.
  const origin = JSON.stringify([census.games, census.positions(), seed, [...book], sample]);
  const stem = join(work, createHash("sha256").update(origin).digest("hex").slice(0, 12));
  mkdirSync(work, { recursive: true });
  using training = new ChoiceFile(`${stem}.training`);
  using heldOut = new ChoiceFile(`${stem}.held-out`);
  await collect(ratedGames(paths), census, { training, heldOut }, engines, seed);
  await Promise.all(engines.map((engine) => engine.dispose()));
  if (training.length === 0) fail("none of the games could be played out");

  const weights = fit({ training, heldOut }, rowCountOf(sample), { ...flags, onEpoch: printEpoch });
  await writeFileAtomic(out, Buffer.from(encodeModel({ ...weights, book })));
  console.log(
    `${out}: fitted to ${training.length} moves from ${census.games} games, with ${book.size} opening moves`,
  );
}

function checkModelPath(path: string): void {
  try {
    if (existsSync(path)) decodeModel(readFileSync(path));
  } catch {
    fail(`${path} exists, and is not a model of human play`);
  }
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function printEpoch(epoch: number, training: Tally, { loss, favourite, chance }: Tally): void {
  const heldOut = `loss ${loss.toFixed(4)}, first choice played ${percent(favourite)}, drawn move played ${percent(chance)}`;
  console.log(
    `epoch ${epoch}: loss ${training.loss.toFixed(4)}${Number.isNaN(loss) ? "" : `; held out: ${heldOut}`}`,
  );
}
