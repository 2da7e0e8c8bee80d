// All that needs the kernels and no teacher is in this file, so that they are compiled once.
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatFen, startPosition, Undo } from "@ferz/board";
import { scratchDirectory } from "@ferz/command/testing";
import { decodeNetwork, encodeNetwork, layersOf, placeNetwork } from "@ferz/eval";
import { plainEvaluation, plainNetwork } from "@ferz/eval/testing";
import { legalMoves, positionAfter } from "@ferz/movegen";
import { anyGames } from "@ferz/movegen/arbitraries";
import { parseUciMove } from "@ferz/notation";
import { attachMemory, Random, squaresOf, unwrap } from "@ferz/types";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { readCheckpoint, shapeOf } from "./checkpoint";
import { encodeHeader } from "./container";
import { RUN_LENGTH, SAMPLE_BYTES, writeSample } from "./core/sample";
import { GameResult, NO_LABEL, stepOf } from "./core/step";
import { Dataset } from "./dataset";
import { randomNetwork, reshape } from "./first-weights";
import { encodeGame, GAME_FILE } from "./game-file";
import { compileKernels, endOfHeaps, sharedMemory } from "./kernels";
import { Library } from "./library";
import { dequantise, parameterCount, quantise, stateFloats } from "./parameters";
import { SAMPLE_FILE } from "./sample-file";
import { sampleLines, shuffle } from "./shuffle";
import { gzippedBytes, squeeze } from "./squeeze";
import { Student } from "./student";
import { startThread } from "./team";
import { train } from "./train";

vi.mock("@ferz/command/progress", () => ({ startProgress: () => ({ update() {}, stop() {} }) }));

const module = await compileKernels({ checked: true });
const fixture = (name) => join(import.meta.dirname, "../fixtures", name);

/** Each is followed by some of its children, as in a game file, so that samples are linked as well as summed. */
const positions = fc
  .sample(anyGames, 100)
  .flatMap(({ position }) => [
    position,
    ...legalMoves(position)
      .slice(-4)
      .map((move) => positionAfter(position, move)),
  ])
  .slice(0, 300);

const SHAPE = shapeOf({ width: 32, kingBuckets: 4 });
const SAMPLES = endOfHeaps(1);
const memory = sharedMemory(SAMPLES + (1 << 20));
attachMemory(memory.buffer);
const bytesAt = (address, length) => Buffer.from(new Uint8Array(memory.buffer, address, length));
const sampleAt = (index) => SAMPLES + index * SAMPLE_BYTES;
const anyLabel = (_position, index) => ((index * 37) % 600) - 300;

/** Weights large enough that neurons are clipped at both ends. */
const random = new Random(7n);
const noise = Float32Array.from({ length: 9973 }, () => (random.below(1 << 30) / 2 ** 30 - 0.475) * 0.4);
const noisy = quantise(
  Float32Array.from({ length: parameterCount(SHAPE) }, (_, index) => noise[index % noise.length]),
  SHAPE,
);
/** The heads' weights are smaller, so that the outputs stay where the sigmoid has a slope. */
const network = {
  ...noisy,
  heads: quantise(
    dequantise(noisy).map((weight) => weight / 3),
    SHAPE,
  ).heads,
};

function setUp(labelOf = anyLabel) {
  for (const [index, position] of positions.entries()) {
    writeSample(sampleAt(index), position, labelOf(position, index), index % 3);
  }
}

const hasGpu = spawnSync("nvidia-smi").status === 0;

/** The total loss and gradient of the first samples, which are taken in runs of `length`. */
function gradientOf(count, { length = RUN_LENGTH, levelWeight = 1, device = "cpu" } = {}) {
  const loss = { scale: 200, resultWeight: 0.25, levelWeight, sparsity: 0 };
  const runs = Math.ceil(count / length);
  using student = new Student(SHAPE, loss, { device, threads: 1 }, runs);
  const { setup } = student;
  const [library, thread] = [
    new Library(setup.library),
    startThread({ job: "student", setup, module, memory }, 0),
  ];
  const floats = dequantise(network);
  library.upload(setup.state, floats, floats.byteLength);
  thread.roundRows();
  for (let run = 0; run < runs; run++)
    thread.store(run, sampleAt(run * length), Math.min(length, count - run * length));
  thread.addGradient({ first: 0, span: runs, offset: 0, stride: 1, count: runs });
  const tally = student.takeLoss("training");
  expect(tally.samples).toBe(count);
  library.download(floats, setup.gradients, floats.byteLength);
  return { loss: tally.loss * count, gradient: floats };
}

const largestGap = (ours, theirs) =>
  ours.reduce((most, x, index) => Math.max(most, Math.abs(x - theirs[index])), 0);

describe("the gradient", () => {
  const sigmoid = (score) => 1 / (1 + Math.exp(-score / 200));
  const LEVEL_WEIGHT = 0.25;
  const total = (numbers) => numbers.reduce((a, b) => a + b);
  function plainLoss(weights, levelWeight, round) {
    const errorsForWhite = positions.slice(0, 40).map((position, index) => {
      const target = 0.75 * sigmoid(anyLabel(position, index)) + (0.25 * (index % 3)) / 2;
      return (sigmoid(plainEvaluation(weights, position, round)) - target) * (position.turn ? -1 : 1);
    });
    const runs = [0, 1, 2, 3].map((run) => errorsForWhite.slice(run * RUN_LENGTH, (run + 1) * RUN_LENGTH));
    const levels = total(runs.map((errors) => total(errors) ** 2 / errors.length));
    return total(errorsForWhite.map((error) => error ** 2)) - (1 - levelWeight) * levels;
  }
  const mix = (one, other, share) =>
    typeof one === "number" ? one + share * other : Array.from(one, (x, i) => mix(x, other[i], share));

  test.each([
    ["featureWeights"],
    ...[0, 1, 2].flatMap((layer) => [
      ["weights", layer],
      ["biases", layer],
    ]),
  ])("of the %s is the slope of the loss of the engine's network, in layer %s", (part, layer) => {
    setUp();
    const { loss, gradient } = gradientOf(40, { levelWeight: LEVEL_WEIGHT });
    const plain = plainNetwork(network);
    expect(loss).toBeCloseTo(plainLoss(plain, 1), 3);

    const direction = placeNetwork(SHAPE, 400);
    const signOf = (index) => Math.sign(noise[index % noise.length]);
    if (layer === undefined) direction[part].set(direction[part].map((_, index) => signOf(index)));
    for (let bucket = 0; layer !== undefined && bucket < 8; bucket++) {
      const { inputs, outputs, weights, biases, weightIndex, biasIndex } = layersOf(direction, bucket)[layer];
      for (let output = 0; output < outputs; output++) {
        if (part === "biases") biases[biasIndex(output)] = 1000 * signOf(output);
        else
          for (let input = 0; input < inputs; input++)
            weights[weightIndex(output, input)] = signOf(input * outputs + output);
      }
    }
    const change = plainNetwork(direction);
    // A sum that lies exactly on the floor or the ceiling has two slopes. The trainer takes the flat one, outside.
    const outward = {
      featureWeights: Float64Array.from(plain.featureWeights, (weight) => weight * 1.0001),
      featureBiases: Float64Array.from(plain.featureBiases, (bias) => (bias - 127.5) * 1.0001 + 127.5),
    };
    const lossAt = (share) =>
      plainLoss(
        {
          ...plain,
          featureWeights: mix(outward.featureWeights, change.featureWeights, share),
          featureBiases: mix(outward.featureBiases, change.featureBiases, share),
          heads: plain.heads.map((head, bucket) =>
            head.map(({ weights, biases }, index) => ({
              weights: mix(weights, change.heads[bucket][index].weights, share),
              biases: mix(biases, change.heads[bucket][index].biases, share),
            })),
          ),
        },
        LEVEL_WEIGHT,
        (product) => product,
      );
    const expected = dequantise(direction).reduce((sum, x, i) => sum + x * gradient[i], 0);
    const measured = (lossAt(1e-4) - lossAt(0)) / 1e-4;
    expect(Math.abs(measured - expected)).toBeLessThan(0.05 * Math.abs(expected));
  });

  test.for([
    ["is the sum of those of its samples, which no link joins", { length: 1 }],
    ["is the same on a GPU", { device: "gpu" }],
  ])("%s", ([, options], { skip }) => {
    skip(options.device === "gpu" && !hasGpu);
    setUp();
    const [ours, theirs] = [gradientOf(positions.length), gradientOf(positions.length, options)];
    expect(ours.loss).toBeCloseTo(theirs.loss, 3);
    expect(largestGap(ours.gradient, theirs.gradient)).toBeLessThan(1e-3);
  });
});

function evaluations(weights) {
  const plain = plainNetwork(weights);
  return positions.slice(0, 100).map((position) => plainEvaluation(plain, position));
}

describe("quantising", () => {
  test("keeps every weight, and the evaluation of a network with another scale", () => {
    expect(encodeNetwork(quantise(dequantise(network), SHAPE))).toEqual(encodeNetwork(network));
    const scaled = { ...network, scale: 250 };
    expect(largestGap(evaluations(quantise(dequantise(scaled), SHAPE)), evaluations(scaled))).toBeLessThan(3);
  });

  test("into a size keeps the weights that matter most, and the others to within half the coarsest step", () => {
    const state = new Float32Array(stateFloats(SHAPE));
    const matters = (index) => index % 4 === 0;
    const rough = randomNetwork(SHAPE, 1);
    state.set(dequantise(rough));
    for (let index = 2 * parameterCount(SHAPE); index < state.length; index++)
      state[index] = matters(index) ? 1 : 1e-4;
    const bytes = Math.round(0.8 * gzippedBytes(rough));
    const squeezed = squeeze(state, SHAPE, bytes);
    expect(gzippedBytes(squeezed)).toBeLessThanOrEqual(bytes);
    const [vital, exact] = [squeezed, rough].map(({ featureWeights }) =>
      featureWeights.filter((_, i) => matters(i)),
    );
    expect(largestGap(vital, exact)).toBe(0);
    expect(largestGap(squeezed.featureWeights, rough.featureWeights)).toBeLessThanOrEqual(8);
    expect(squeeze(state, SHAPE, 1000)).toBeUndefined();
  });

  test("a network with more neurons and split king buckets evaluates as before", () => {
    const larger = reshape(network, shapeOf({ width: 64, kingBuckets: 8 }), 1);
    expect(larger.featureWeights).toHaveLength(8 * 768 * 128);
    expect(evaluations(larger)).toEqual(evaluations(network));
  });
});

/** Moves with a label are alternatives, and the others are played. Also gives the samples that they would make. */
function gameOf(text) {
  const position = startPosition();
  const samples = new Map();
  const steps = text.split(" ").map((word) => {
    const [name, label] = word.split("=");
    const [move, undo] = [parseUciMove(position, name), new Undo()];
    position.make(move, undo);
    if (label === undefined) return stepOf(move, NO_LABEL, true);
    writeSample(SAMPLES, position, Number(label), 2 - 2 * position.turn);
    samples.set(name, bytesAt(SAMPLES, SAMPLE_BYTES));
    position.unmake(undo);
    return stepOf(move, Number(label), false);
  });
  return { start: 518, result: GameResult.WhiteWins, steps: Int32Array.from(steps), samples };
}

describe("shuffling", () => {
  async function shuffled(games, { version = GAME_FILE.version, seed = 1 } = {}) {
    const [path, out] = ["a.games", "a.samples"].map((name) => join(scratchDirectory(), name));
    const start = encodeHeader({ ...GAME_FILE, version }, { labeller: "Ferz" });
    writeFileSync(path, Buffer.concat([start, ...games.map(encodeGame)]));
    const header = await shuffle(module, unwrap(Dataset.open([path])), out, seed);
    const count = header.heldOut + header.training;
    const payload = readFileSync(out).subarray(-count * SAMPLE_BYTES);
    const labels = Array.from({ length: count }, (_, index) =>
      payload.readInt16LE(index * SAMPLE_BYTES + 24),
    );
    return { header, payload, labels };
  }

  test("keeps only the quiet positions of a version 1 file", async () => {
    const game = gameOf("d2d4=-30 e2e4 e7e6=35 d7d5 f1b5=5 f1a6=400 a2a3=90 e4e5=-10");
    const quiet = ["d2d4", "e7e6", "e4e5"].map((name) => game.samples.get(name));
    expect((await shuffled([game, game], { version: 1 })).payload).toEqual(
      Buffer.concat([...quiet, ...quiet]),
    );
  });

  test("refuses an illegal move", async () => {
    const game = gameOf("e2e4");
    const illegal = { ...game, steps: Int32Array.of(game.steps[0], game.steps[0]) };
    await expect(shuffled([illegal])).rejects.toThrow("has an illegal move");
  });

  test("holds out the first game that has a position to learn", async () => {
    const { header, labels } = await shuffled(["e2e4", "e2e4=1", "e2e4=2"].map(gameOf));
    expect([header.heldOut, labels]).toEqual([1, [1, 2]]);
  });

  test("holds out whole games, and mixes the rest by the seed without losing any", async () => {
    const numbers = [...Array(150).keys()];
    const games = numbers.map((number) => gameOf(`e2e4=${number} d2d4=${number}`));
    const { header, labels } = await shuffled(games);
    expect(header).toEqual({ labeller: "Ferz", games: 150, heldOut: 4, training: 296 });

    const sorted = (values) => values.toSorted((a, b) => a - b);
    expect(labels.slice(0, 4)).toEqual([0, 0, 100, 100]);
    expect(sorted(labels)).toEqual(sorted([...numbers, ...numbers]));
    expect(labels.slice(4)).not.toEqual(sorted(labels.slice(4)));
    expect((await shuffled(games)).labels).toEqual(labels);
    expect((await shuffled(games, { seed: 2 })).labels).not.toEqual(labels);
  });
});

test("the text for bullet has each board, with its score and result for White", () => {
  setUp();
  const path = join(scratchDirectory(), "samples");
  const header = encodeHeader(SAMPLE_FILE, { labeller: "a count", games: 300, heldOut: 300, training: 0 });
  writeFileSync(path, Buffer.concat([header, bytesAt(SAMPLES, 300 * SAMPLE_BYTES)]));
  const lines = positions.map((position, index) => {
    const [label, result] = [anyLabel(position, index), (index % 3) / 2];
    const [score, points] = position.turn ? [0 - label, 1 - result] : [label, result];
    return `${formatFen(position).split(" ", 2).join(" ")} - - 0 1 | ${score} | ${points.toFixed(1)}\n`;
  });
  expect([...sampleLines(module, unwrap(Dataset.open([path])), 1)].join("")).toBe(lines.join(""));
});

describe("training", () => {
  const settings = {
    width: 32,
    kingBuckets: 4,
    epochs: 20,
    batch: 32,
    rate: 0.01,
    decay: 0.01,
    scale: 200,
    resultWeight: 0,
    levelWeight: 1,
    sparsity: 1e-5,
    seed: 1,
  };

  /** Labelled by who has more pieces. */
  function materialSamples(directory) {
    setUp((position) => 100 * (squaresOf(position.ours()).length - squaresOf(position.theirs()).length));
    const header = encodeHeader(SAMPLE_FILE, { labeller: "a count", games: 300, heldOut: 50, training: 250 });
    writeFileSync(join(directory, "samples"), Buffer.concat([header, bytesAt(SAMPLES, 300 * SAMPLE_BYTES)]));
    return unwrap(Dataset.open([join(directory, "samples")]));
  }

  async function run(dataset, path, options = {}) {
    const reports = [];
    await train(module, dataset, path, {
      settings,
      device: "cpu",
      threads: 1,
      onEpoch: (report) => reports.push(report),
      ...options,
    });
    return { reports, state: unwrap(readCheckpoint(path)).state };
  }

  test("learns, and learns the same on two threads", async () => {
    const directory = scratchDirectory();
    const samples = materialSamples(directory);
    const longer = { settings: { ...settings, epochs: 30 } };
    const { reports } = await run(samples, join(directory, "one"), longer);
    expect(reports.at(-1).trainingLoss).toBeLessThan(reports[0].trainingLoss / 10);
    // So few positions are soon learnt by heart, and then the validation loss rises again.
    expect(Math.min(...reports.map(({ validationLoss }) => validationLoss))).toBeLessThan(
      reports[0].validationLoss,
    );

    const shared = await run(samples, join(directory, "two"), { ...longer, threads: 2 });
    expect(shared.reports[2].trainingLoss).toBeCloseTo(reports[2].trainingLoss, 4);
    expect(shared.reports[2].validationLoss).toBeCloseTo(reports[2].validationLoss, 4);
  });

  test("resumes to the very same weights, and only with the same settings", async () => {
    const directory = scratchDirectory();
    const samples = materialSamples(directory);
    const path = join(directory, "interrupted");
    const onEpoch = ({ epoch }) => expect(epoch).toBeLessThan(7);
    await expect(run(samples, path, { onEpoch })).rejects.toThrow();
    await expect(run(samples, path, { settings: { ...settings, rate: 0.5 } })).rejects.toThrow(
      "rate 0.01, not 0.5",
    );

    const resumed = await run(samples, path);
    expect(resumed.reports[0].epoch).toBe(8);
    expect(largestGap(resumed.state, (await run(samples, join(directory, "whole"))).state)).toBe(0);
  });

  test("continues from a quantised network", async () => {
    const directory = scratchDirectory();
    const samples = materialSamples(directory);
    const first = await run(samples, join(directory, "first"));
    const second = await run(samples, join(directory, "second"), {
      from: quantise(first.state, shapeOf(settings)),
    });
    expect(second.reports[0].trainingLoss).toBeLessThan(first.reports[0].trainingLoss / 10);
  });
});

describe("files of earlier versions", () => {
  test("games give the samples that they gave then", async () => {
    const out = join(scratchDirectory(), "samples");
    const { heldOut, training } = await shuffle(module, unwrap(Dataset.open([fixture("v1.games")])), out, 1);
    const samplesIn = (path) =>
      readFileSync(path)
        .subarray(-(heldOut + training) * SAMPLE_BYTES)
        .toString("hex")
        .match(/.{56}/g)
        .toSorted();
    expect(unwrap(Dataset.open([fixture("v1.samples")])).labels).toBe(training);
    expect(samplesIn(out)).toEqual(samplesIn(fixture("v1.samples")));
  });

  test.each([
    [1, 18, [19, 20], 15],
    [3, 3, [], 0],
  ])(
    "a checkpoint of version %i holds the network that it held then, and its run goes on",
    async (version, done, left, gap) => {
      const { run, state } = unwrap(readCheckpoint(fixture(`v${version}.checkpoint`)));
      const file = readFileSync(new URL(`../../../packages/eval/fixtures/v${version}.nnue`, import.meta.url));
      const [then, now] = [unwrap(decodeNetwork(file)), quantise(state, shapeOf(run))];
      expect(now.featureWeights).toEqual(then.featureWeights);
      // In version 1 the output weights were rounded sixteen times as coarsely.
      expect(largestGap(evaluations(now), evaluations(then))).toBeLessThanOrEqual(gap);

      const path = join(scratchDirectory(), "checkpoint");
      copyFileSync(fixture(`v${version}.checkpoint`), path);
      const { labeller, positions: _, step, learnt, ...saved } = run;
      const epochs = [];
      const onEpoch = ({ epoch }) => epochs.push(epoch);
      await train(module, unwrap(Dataset.open([fixture("v1.samples")])), path, {
        settings: saved,
        device: "cpu",
        threads: 1,
        onEpoch,
      });
      expect([labeller, step > 0, learnt / run.positions, epochs]).toEqual([
        expect.stringContaining("Stockfish"),
        true,
        done,
        left,
      ]);
    },
  );
});
