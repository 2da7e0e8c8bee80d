import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { decimal, integer } from "@ferz/command/arguments";
import { exitOnError, fail, orFail } from "@ferz/command/exit";
import { readBytes, streamText } from "@ferz/command/files";
import { decodeNetwork, encodeNetwork, type Network } from "@ferz/eval";
import { MAX_WIDTH, WIDTH_STEP } from "@ferz/eval/core";
import { describePgnError, streamPgn } from "@ferz/notation";
import { commandFor, findStockfish } from "@ferz/uci/client";
import { Command, Option } from "commander";
import { readCheckpoint, type Settings, stepsPerEpoch } from "./checkpoint";
import { readContainer, writeAtomically } from "./container";
import { DEFAULT_LINES, type GenerateOptions, generate, STOCKFISH_BATCH } from "./generate";
import { compileKernels } from "./kernels";
import { dequantise, quantise } from "./parameters";
import { SAMPLE_FILE, SampleFile } from "./sample-file";
import { shuffle } from "./shuffle";
import { type EpochReport, train } from "./train";
import { type Loss, MAX_BATCH, Trainer } from "./trainer";
import { fitWinModel, type Observation, observationsOf } from "./win-model";

const DEFAULT_WIDTH = 256;
const scaleOption = new Option("--scale <centipawns>", "of the sigmoid in the loss")
  .argParser(decimal(10, 2000))
  .default(200);
const resultWeightOption = new Option("--result-weight <fraction>", "of the game's result in the target")
  .argParser(decimal(0, 1))
  .default(0);

const program = new Command("train").description("Makes networks: generate, shuffle, train, quantise.");

program
  .command("generate")
  .description("play games and label their positions, adding to the file if it exists")
  .argument("<games>", "the game file to write")
  .option("--engine <program>", "the UCI engine that labels (default: Stockfish)")
  .option("--labels <count>", "stop when the file holds this many", integer(1), 100_000_000)
  .option("--depth <plies>", "of each search", integer(1, 64), 1)
  .option("--lines <count>", `moves labelled by each search (default: ${DEFAULT_LINES})`, integer(1, 64))
  .option(
    "--batch <count>",
    `searches queued (default: ${STOCKFISH_BATCH} for native Stockfish, else 1)`,
    integer(1, 512),
  )
  .option("--concurrency <count>", "engines", integer(1, 256), availableParallelism())
  .action(async (path: string, options: Omit<GenerateOptions, "engine"> & { engine?: string }) => {
    const engine = options.engine === undefined ? orFail(findStockfish()) : commandFor(options.engine);
    console.log(`${path} holds ${await generate(path, { ...options, engine })} labels`);
  });

program
  .command("shuffle")
  .description("put the games' quiet positions in random order, holding some games out for validation")
  .argument("<games...>", "game files, which may still be growing")
  .requiredOption("--out <samples>", "the sample file to write")
  .action(async (paths: string[], { out }: { out: string }) => {
    if (existsSync(out) && !readContainer(out, SAMPLE_FILE).ok)
      fail(`${out} exists, and is not a sample file`);
    const { games, training, heldOut } = await shuffle(await compileKernels(), paths, out);
    console.log(
      `${out} holds ${training} positions to train on and ${heldOut} held out, from ${games} games`,
    );
  });

interface TrainFlags extends Omit<Settings, "width"> {
  readonly width?: number;
  readonly from?: string;
  readonly threads: number;
}

program
  .command("train")
  .description("train a network, resuming from the checkpoint if it exists")
  .argument("<samples>", "the sample file to read")
  .argument("<checkpoint>", "the checkpoint to write")
  .option(
    "--width <neurons>",
    `a multiple of ${WIDTH_STEP} (default: ${DEFAULT_WIDTH})`,
    integer(WIDTH_STEP, MAX_WIDTH),
  )
  .option("--from <network>", "start from this network's weights, widening it if need be")
  .option("--epochs <count>", "passes over the samples", integer(1), 6)
  .option("--batch <count>", "samples in each step", integer(1, MAX_BATCH), 4096)
  .option("--rate <rate>", "the highest learning rate", decimal(0, 1), 0.01)
  .option("--decay <factor>", "weight decay", decimal(0, 1), 0.05)
  .addOption(scaleOption)
  .addOption(resultWeightOption)
  .option("--threads <count>", "that share each batch", integer(1, 64), Math.min(availableParallelism(), 8))
  .action(async (samplePath: string, path: string, { from: fromPath, threads, ...flags }: TrainFlags) => {
    const from = fromPath === undefined ? undefined : await readNetwork(fromPath);
    const width = flags.width ?? from?.width ?? DEFAULT_WIDTH;
    if (width % WIDTH_STEP !== 0) fail(`the width must be a multiple of ${WIDTH_STEP}`);
    if (from && from.width > width) fail(`${fromPath} has width ${from.width}, more than ${width}`);
    using samples = orFail(SampleFile.open(samplePath));
    const settings = { ...flags, width };
    await train(await compileKernels(), samples, path, { settings, threads, from, onEpoch: printEpoch });
    console.log(`${path} has finished its ${settings.epochs} epochs`);
  });

program
  .command("quantise")
  .description("round a checkpoint's weights into a network for the engine")
  .argument("<checkpoint>", "the checkpoint to read")
  .argument("<network>", "the network file to write")
  .action(async (checkpointPath: string, path: string) => {
    if (existsSync(path) && !decodeNetwork(await readBytes(path)).ok)
      fail(`${path} exists, and is not a network`);
    const { run, state } = orFail(readCheckpoint(checkpointPath));
    writeAtomically(path, [encodeNetwork(quantise(state, run.width))]);
    const epochs = `${Number((run.step / stepsPerEpoch(run)).toFixed(2))} of ${run.epochs} epochs`;
    console.log(
      `${path}: width ${run.width}, ${epochs} on ${run.positions} positions labelled by ${run.labeller}`,
    );
  });

program
  .command("validate")
  .description("print the loss of quantised networks on the held-out games")
  .argument("<samples>", "the sample file to read")
  .argument("<networks...>", "the network files to compare")
  .addOption(scaleOption)
  .addOption(resultWeightOption)
  .action(async (samplePath: string, paths: string[], loss: Loss) => {
    using samples = orFail(SampleFile.open(samplePath));
    const module = await compileKernels();
    for (const path of paths) {
      const network = await readNetwork(path);
      using trainer = await Trainer.start(module, network.width, loss, 1);
      trainer.state.set(dequantise(network));
      console.log(`${path}: validation loss ${(await trainer.validate(samples)).toFixed(6)}`);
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

async function readNetwork(path: string): Promise<Network> {
  const network = decodeNetwork(await readBytes(path));
  return network.ok ? network.value : fail(`${path}: ${network.error}`);
}

function printEpoch({ epoch, trainingLoss, validationLoss, positionsPerSecond }: EpochReport): void {
  const losses = `training loss ${trainingLoss.toFixed(6)}, validation loss ${validationLoss.toFixed(6)}`;
  console.log(`epoch ${epoch}: ${losses}, ${Math.round(positionsPerSecond)} positions/s`);
}

exitOnError();
await program.parseAsync();
