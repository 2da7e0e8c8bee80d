import { randomInt } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { integer } from "@ferz/command/arguments";
import { exitOnError, fail, orFail } from "@ferz/command/exit";
import { streamText } from "@ferz/command/files";
import { describePgnError, streamPgn } from "@ferz/notation";
import { Command } from "commander";
import { type Checkpoint, readCheckpoint, runIn } from "./checkpoint";
import { readContainer } from "./container";
import { Dataset } from "./dataset";
import { writeDraws } from "./draws";
import { type EndingOptions, MAX_ENDING_POSITIONS, writeEndings } from "./ending-samples";
import {
  DEFAULT_LABELS,
  type GenerateFlags,
  gameMakerFor,
  gpuOption,
  lossFor,
  openingsOption,
  seedOption,
  type TrainFlags,
  teacherFile,
  teacherOption,
  trainOptionsFor,
  withGenerateOptions,
  withLossOptions,
  withTrainOptions,
} from "./flags";
import { generate } from "./generate";
import { humanCommand } from "./human/command";
import { compileKernels } from "./kernels";
import { labelFiles } from "./label";
import { checkNetworkPath, readNetwork, SHIPPED_NETWORK, writeNetwork } from "./network-files";
import { Openings } from "./openings";
import { dequantise } from "./parameters";
import { printEpoch, printSparring } from "./reports";
import { SAMPLE_FILE, type SampleHeader } from "./sample-file";
import { sampleLines, shuffle } from "./shuffle";
import { spar } from "./spar";
import type { Loss } from "./student-thread";
import { train } from "./train";
import { Trainer } from "./trainer";
import { fitWinModel, type Observation, observationsOf } from "./win-model";

const program = new Command("train").description("Makes networks. Start with `spar` or `run`.");

withTrainOptions(withGenerateOptions(program.command("run")))
  .description(
    "generate games, train on them and write a network, going on from where an earlier run stopped",
  )
  .argument("<network>", "the network file to write, and to keep up to date while training")
  .requiredOption("--work <directory>", "for the games and the checkpoint")
  .option("--also <files...>", "more game or sample files to learn from", [])
  .addOption(seedOption())
  .action(async (path: string, flags: GenerateFlags & TrainFlags & { work: string; also: string[] }) => {
    const [games, checkpoint] = ["games", "checkpoint"].map((name) => join(flags.work, name));
    const options = await trainOptionsFor(flags, checkpoint);
    await checkNetworkPath(path);
    mkdirSync(flags.work, { recursive: true });
    await generate(games, await gameMakerFor({ ...flags, batch: undefined }, "teacher"), flags);
    const onSave = (saved: Checkpoint): void => writeNetwork(path, saved);
    const dataset = orFail(Dataset.open([games, ...flags.also]));
    await train(await compileKernels(), dataset, checkpoint, { ...options, onSave, onEpoch: printEpoch });
    await quantiseCheckpoint(checkpoint, path);
  });

interface SparFlags extends TrainFlags, Pick<GenerateFlags, "openings" | "teacher"> {
  readonly labels?: number;
  readonly pool: number;
  readonly also?: readonly string[];
}

withTrainOptions(program.command("spar"))
  .description(
    "train on games that the network plays against the teacher while it learns, and store none of them",
  )
  .argument("<checkpoint>", "the checkpoint to write, or to resume")
  .option(
    "--labels <count>",
    `to play for, each learnt about --epochs times (default: ${DEFAULT_LABELS})`,
    integer(1),
  )
  .option(
    "--pool <megabytes>",
    "of the latest positions, from which batches are drawn: at least 110 for each thread",
    integer(1),
    2000,
  )
  .option("--also <files...>", "game or sample files, of which up to four million positions are mixed in")
  .addOption(openingsOption())
  .addOption(teacherOption())
  .addOption(seedOption())
  .action(async (path: string, flags: SparFlags) => {
    if (flags.resultWeight) fail("--result-weight needs finished games: use `run`");
    const labels = flags.labels ?? runIn(path)?.positions ?? DEFAULT_LABELS;
    await spar(path, {
      ...(await trainOptionsFor(flags, path)),
      labels,
      poolBytes: flags.pool * 2 ** 20,
      also: flags.also && orFail(Dataset.open(flags.also)),
      teacher: teacherFile(flags.teacher),
      openings: await Openings.read(flags.openings),
      onReport: printSparring,
    });
    console.log(`${path} has learnt from its ${labels} labels`);
  });

withGenerateOptions(program.command("generate"))
  .description("play games and label their positions, adding to the file if it exists")
  .argument("<games>", "the game file to write")
  .option(
    "--batch <count>",
    "with an engine: searches queued (default: 48 for native Stockfish, else 1)",
    integer(1, 512),
  )
  .addOption(gpuOption())
  .addOption(seedOption().default(randomInt(2 ** 31), "a random one"))
  .action(async (path: string, flags: GenerateFlags) => {
    console.log(`${path} holds ${await generate(path, await gameMakerFor(flags, "engine"), flags)} labels`);
  });

program
  .command("label")
  .description("have the teacher label games that were played elsewhere")
  .argument("<files...>", "PGN files, or game files with another's labels")
  .requiredOption("--out <games>", "the game file to write")
  .addOption(teacherOption())
  .action(async (paths: string[], { out, teacher }: { out: string; teacher?: string | true }) => {
    if (existsSync(out)) fail(`${out} exists: name a new file`);
    const { games, labels } = await labelFiles(paths, out, teacherFile(teacher));
    console.log(`${out} holds ${labels} labels, from ${games} games`);
  });

program
  .command("endings")
  .description("write samples of endings, with labels that the tablebases correct")
  .argument("<samples>", "the sample file to write")
  .requiredOption("--syzygy <folders>", "where the tablebases are")
  .option("--positions <count>", "to write", integer(1, MAX_ENDING_POSITIONS), 2_000_000)
  .addOption(teacherOption())
  .addOption(seedOption())
  .action(async (path: string, flags: EndingOptions & { teacher?: string | true }) => {
    checkSamplePath(path);
    printSamples(path, await writeEndings(path, teacherFile(flags.teacher), flags));
  });

program
  .command("draws")
  .description("write samples of endings that the teacher takes for drawn, and a network does not")
  .argument("<samples>", "the sample file to write")
  .option("--player <network>", "the network that misjudges them (default: the shipped one)")
  .option("--positions <count>", "to write", integer(1, MAX_ENDING_POSITIONS), 1_000_000)
  .addOption(teacherOption())
  .addOption(seedOption())
  .action(
    async (
      path: string,
      flags: Pick<GenerateFlags, "teacher" | "player" | "seed"> & { positions: number },
    ) => {
      checkSamplePath(path);
      const player = await readNetwork(flags.player ?? SHIPPED_NETWORK);
      printSamples(path, await writeDraws(path, teacherFile(flags.teacher), player.file, flags));
    },
  );

program
  .command("shuffle")
  .description("write the games' labelled positions as samples, holding some games out for validation")
  .argument("<games...>", "game files, which may still be growing")
  .requiredOption("--out <samples>", "the sample file to write")
  .addOption(seedOption())
  .action(async (paths: string[], { out, seed }: { out: string; seed: number }) => {
    checkSamplePath(out);
    const dataset = orFail(Dataset.open(paths));
    printSamples(out, await shuffle(await compileKernels(), dataset, out, seed));
  });

program
  .command("export")
  .description("write positions as the text that bullet reads: FEN | score | result")
  .argument("<files...>", "game or sample files")
  .addOption(seedOption())
  .action(async (paths: string[], { seed }: { seed: number }) => {
    const dataset = orFail(Dataset.open(paths));
    await pipeline(sampleLines(await compileKernels(), dataset, seed), process.stdout);
  });

withTrainOptions(program.command("train"))
  .description("train a network, resuming from the checkpoint if it exists")
  .argument("<files...>", "game or sample files to read, and last the checkpoint to write")
  .addOption(seedOption())
  .action(async (paths: string[], flags: TrainFlags) => {
    const path = paths.pop();
    if (path === undefined || paths.length === 0)
      return fail("name a game or sample file, and then the checkpoint");
    const options = await trainOptionsFor(flags, path);
    const dataset = orFail(Dataset.open(paths));
    await train(await compileKernels(), dataset, path, { ...options, onEpoch: printEpoch });
    console.log(`${path} has finished its ${options.settings.epochs} epochs`);
  });

program
  .command("quantise")
  .description("round a checkpoint's weights into a network for the engine")
  .argument("<checkpoint>", "the checkpoint to read")
  .argument("<network>", "the network file to write")
  .option(
    "--gzip <bytes>",
    "round the weights that matter least more coarsely, until the file gzips to this size",
    integer(1),
  )
  .action((checkpoint: string, path: string, { gzip }: { gzip?: number }) =>
    quantiseCheckpoint(checkpoint, path, gzip),
  );

withLossOptions(program.command("validate"))
  .description("print the loss of quantised networks on the held-out games")
  .argument("<data>", "the game or sample file to read")
  .argument("<networks...>", "the network files to compare")
  .action(async (dataPath: string, paths: string[], flags: Partial<Loss>) => {
    const dataset = orFail(Dataset.open([dataPath]));
    const module = await compileKernels();
    for (const path of paths) {
      const { network } = await readNetwork(path);
      using trainer = new Trainer(module, network, dataset, lossFor(flags), { device: "cpu", threads: 1 });
      await trainer.load(dequantise(network));
      console.log(`${path}: validation loss ${(await trainer.validate()).toFixed(6)}`);
    }
  });

program
  .command("win-model")
  .description("fit the chances of a win, a draw and a loss to the scores in engine games")
  .argument("<games...>", "PGN files, as the arena or fastchess writes them")
  .action(async (paths: string[]) => {
    const observations: Observation[] = [];
    for (const path of paths) {
      for await (const game of streamPgn(streamText(path))) {
        const found = game.ok ? observationsOf(game.value) : game;
        if (!found.ok) return fail(describePgnError(found.error, path));
        observations.push(...found.value);
      }
    }
    if (observations.length === 0) fail("no move of a finished game has a score");
    console.log(`${observations.length} positions: ${JSON.stringify(fitWinModel(observations))}`);
  });

program.addCommand(humanCommand());

function checkSamplePath(path: string): void {
  if (existsSync(path) && !readContainer(path, SAMPLE_FILE).ok)
    fail(`${path} exists, and is not a sample file`);
}

function printSamples(path: string, { games, training, heldOut }: SampleHeader): void {
  console.log(`${path} holds ${training} positions to train on and ${heldOut} held out, from ${games} games`);
}

async function quantiseCheckpoint(checkpointPath: string, path: string, gzipBytes?: number): Promise<void> {
  await checkNetworkPath(path);
  const checkpoint = orFail(readCheckpoint(checkpointPath));
  writeNetwork(path, checkpoint, gzipBytes);
  const { run } = checkpoint;
  const epochs = `${Number((run.learnt / run.positions).toFixed(2))} of ${run.epochs} epochs`;
  console.log(
    `${path}: width ${run.width}, ${epochs} on ${run.positions} positions labelled by ${run.labeller}`,
  );
}

exitOnError();
await program.parseAsync();
