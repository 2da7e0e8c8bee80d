// The options that several commands share, and what they come to.
import { availableParallelism } from "node:os";
import { decimal, integer } from "@ferz/command/arguments";
import { fail, orFail } from "@ferz/command/exit";
import { kingBucketCount, shapeFault } from "@ferz/eval";
import { MAX_WIDTH, WIDTH_STEP } from "@ferz/eval/core";
import { commandFor, findStockfish } from "@ferz/uci/client";
import { type Command, Option } from "commander";
import { DEFAULT_SEED, DEFAULTS, runIn, type Settings, shapeOf } from "./checkpoint";
import { DEFAULT_LINES, type EngineOptions, engineGames } from "./engine-games";
import type { GameMaker, GenerateOptions } from "./generate";
import { MAX_THREADS } from "./kernels";
import { KING_BUCKETS } from "./king-buckets";
import type { Device } from "./native";
import { readNetwork, SHIPPED_NETWORK } from "./network-files";
import { Openings } from "./openings";
import type { TrainOptions } from "./run";
import type { Loss } from "./student-thread";
import { teacherGames } from "./teacher-games";
import { MAX_BATCH } from "./trainer";

export const DEFAULT_LABELS = 100_000_000;

export const seedOption = (): Option =>
  new Option("--seed <number>", "of all random choices")
    .argParser(integer(0, 2 ** 31 - 1))
    .default(DEFAULT_SEED);

export const teacherOption = (): Option =>
  new Option(
    "--teacher [file]",
    "label with Stockfish 19's network, from this file or else from its npm package",
  );

export const openingsOption = (): Option =>
  new Option(
    "--openings <files...>",
    "PGN files of real games, whose first moves start some of the games",
  ).default([]);

export const gpuOption = (): Option => new Option("--gpu", "do the networks' arithmetic on an NVIDIA GPU");

const deviceOf = ({ gpu }: { readonly gpu?: true }): Device => (gpu ? "gpu" : "cpu");

/** Commander gives `true` for an option without its value. */
export const teacherFile = (teacher: string | true | undefined): string | undefined =>
  teacher === true ? undefined : teacher;

export interface GenerateFlags extends GenerateOptions, Partial<Omit<EngineOptions, "engine">> {
  readonly teacher?: string | true;
  readonly player?: string;
  readonly engine?: string;
  readonly openings: readonly string[];
  readonly gpu?: true;
}

export const withGenerateOptions = (command: Command): Command =>
  command
    .option("--labels <count>", "generate until the file holds this many", integer(1), DEFAULT_LABELS)
    .addOption(openingsOption())
    .addOption(teacherOption())
    .option("--player <network>", "the network that the teacher plays against (default: the shipped one)")
    .option("--engine <program>", "a UCI engine that plays and labels (default: Stockfish)")
    .option("--depth <plies>", "with an engine: of each search (default: 1)", integer(1, 64))
    .option(
      "--lines <count>",
      `with an engine: moves labelled by each search (default: ${DEFAULT_LINES})`,
      integer(1, 64),
    )
    .option(
      "--concurrency <count>",
      "threads or engines that generate",
      integer(1, MAX_THREADS),
      Math.min(availableParallelism(), MAX_THREADS),
    );

/** The flags choose between the teacher and a UCI engine. Where they leave it open, `usual` does. */
export async function gameMakerFor(flags: GenerateFlags, usual: "teacher" | "engine"): Promise<GameMaker> {
  const { teacher, player, engine, depth, lines, batch } = flags;
  const wantsEngine = (engine ?? depth ?? lines ?? batch) !== undefined;
  const wantsTeacher = (teacher ?? player) !== undefined;
  if (wantsEngine && wantsTeacher) fail("--teacher and --player do not go with an engine's options");
  const openings = await Openings.read(flags.openings);
  if (wantsTeacher || ((usual === "teacher" || flags.gpu) && !wantsEngine)) {
    const { network } = await readNetwork(player ?? SHIPPED_NETWORK);
    return teacherGames(network, { teacher: teacherFile(teacher), device: deviceOf(flags), openings });
  }
  const command = engine === undefined ? orFail(findStockfish()) : commandFor(engine);
  return engineGames({ engine: command, depth: depth ?? 1, lines, batch }, openings);
}

/** A setting that is left out stays undefined, so that a checkpoint or a network can supply it. */
const setting = (
  flags: string,
  description: string,
  value: number,
  parse: (text: string) => number,
): Option => new Option(flags, `${description} (default: ${value})`).argParser(parse);

export const withLossOptions = (command: Command): Command =>
  command
    .addOption(
      setting("--scale <centipawns>", "of the sigmoid in the loss", DEFAULTS.scale, decimal(10, 2000)),
    )
    .addOption(
      setting(
        "--result-weight <fraction>",
        "of the game's result in the target",
        DEFAULTS.resultWeight,
        decimal(0, 1),
      ),
    );

export const lossFor = (flags: Partial<Loss>): Loss => ({ ...DEFAULTS, ...flags });

export interface TrainFlags extends Partial<Settings> {
  readonly seed: number;
  readonly from?: string;
  readonly threads: number;
  readonly gpu?: true;
}

export const withTrainOptions = (command: Command): Command =>
  withLossOptions(command)
    .option("--from <network>", "start from this network's weights and shape, which may then grow")
    .addOption(
      setting(
        "--width <pairs>",
        `of hidden neurons, a multiple of ${WIDTH_STEP}`,
        DEFAULTS.width,
        integer(WIDTH_STEP, MAX_WIDTH),
      ),
    )
    .addOption(
      setting(
        "--king-buckets <count>",
        Object.keys(KING_BUCKETS).join(", "),
        DEFAULTS.kingBuckets,
        integer(1),
      ),
    )
    .addOption(setting("--epochs <count>", "passes over the positions", DEFAULTS.epochs, integer(1)))
    .addOption(setting("--batch <count>", "positions in each step", DEFAULTS.batch, integer(1, MAX_BATCH)))
    .addOption(setting("--rate <rate>", "the highest learning rate", DEFAULTS.rate, decimal(0, 1)))
    .addOption(setting("--decay <factor>", "weight decay", DEFAULTS.decay, decimal(0, 1)))
    .addOption(
      setting(
        "--level-weight <fraction>",
        "of the error that neighbouring positions share",
        DEFAULTS.levelWeight,
        decimal(0, 1),
      ),
    )
    .addOption(
      setting(
        "--sparsity <cost>",
        "of the products, which turns them to zero",
        DEFAULTS.sparsity,
        decimal(0, 1),
      ),
    )
    .option(
      "--threads <count>",
      "that prepare, play and learn",
      integer(1, 64),
      Math.min(availableParallelism(), 8),
    )
    .addOption(gpuOption());

/** A setting comes from its flag, or else from the run that is resumed, the network it starts from, or the defaults. */
export async function trainOptionsFor(flags: TrainFlags, checkpoint: string): Promise<TrainOptions> {
  const from = flags.from === undefined ? undefined : (await readNetwork(flags.from)).network;
  const inherited = {
    ...DEFAULTS,
    ...(from && { width: from.width, kingBuckets: kingBucketCount(from) }),
    ...runIn(checkpoint),
  };
  const settings = { ...DEFAULTS, seed: flags.seed };
  for (const field of Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[])
    settings[field] = flags[field] ?? inherited[field];

  if (!(settings.kingBuckets in KING_BUCKETS))
    fail(`--king-buckets must be one of ${Object.keys(KING_BUCKETS).join(", ")}`);
  const fault = shapeFault(shapeOf(settings));
  if (fault) fail(`cannot train that network: ${fault}`);
  if (from && from.width > settings.width)
    fail(`${flags.from} has width ${from.width}, more than ${settings.width}`);
  return { settings, threads: flags.threads, device: deviceOf(flags), from };
}
