// Everything that needs the trainer's kernels is in this file, so that they are compiled once.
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
import { reshape } from "./first-weights";
import { encodeGame, GAME_FILE } from "./game-file";
import { compileKernels, sharedMemory } from "./kernels";
import { dequantise, parameterCount, quantise, STATE_ARRAYS } from "./parameters";
import { SAMPLE_FILE } from "./sample-file";
import { sampleLines, shuffle } from "./shuffle";
import { train } from "./train";
import { layOut } from "./trainer-memory";
import { compileStudent, LESSON_SAMPLES, trainerThread } from "./trainer-thread";

vi.mock("@ferz/command/progress", () => ({ startProgress: () => ({ update() {}, stop() {} }) }));

const module = await compileKernels("trainer", { checked: true });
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
const {
  state: PARAMETERS,
  gradients: [GRADIENT],
  end: SAMPLES,
} = layOut(SHAPE, 1);
const memory = sharedMemory(SAMPLES + (1 << 20));
function threadWith(levelWeight) {
  const loss = { scale: 200, resultWeight: 0.25, levelWeight, sparsity: 0 };
  return trainerThread({ module, memory, library: compileStudent(SHAPE), shape: SHAPE, threads: 1, loss }, 0);
}
const thread = threadWith(1);
attachMemory(memory.buffer);
const floatsAt = (address) => new Float32Array(memory.buffer, address, parameterCount(SHAPE));
const bytesAt = (address, length) => Buffer.from(new Uint8Array(memory.buffer, address, length));
const sampleAt = (index) => SAMPLES + index * SAMPLE_BYTES;
const anyLabel = (_position, index) => ((index * 37) % 600) - 300;

/** Weights large enough that neurons are clipped at both ends. */
const random = new Random(7n);
const noise = Float32Array.from({ length: 9973 }, () => (random.below(1 << 30) / 2 ** 30 - 0.475) * 0.4);
const noisy = quantise(
  floatsAt(PARAMETERS).map((_, index) => noise[index % noise.length]),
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
  floatsAt(PARAMETERS).set(dequantise(network));
  for (const [index, position] of positions.entries()) {
    writeSample(sampleAt(index), position, labelOf(position, index), index % 3);
  }
  thread.roundRows();
}

function gradientOf(count, { first = 0, by = thread } = {}) {
  return { loss: by.findGradient(sampleAt(first), count), gradient: floatsAt(GRADIENT).slice() };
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
    const runs = [0, 1, 2].map((run) => errorsForWhite.slice(run * RUN_LENGTH, (run + 1) * RUN_LENGTH));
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
    const { loss, gradient } = gradientOf(40, { by: threadWith(LEVEL_WEIGHT) });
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

  test("over more than one lesson is the sum of those of its samples, which no link joins", () => {
    setUp();
    expect(positions.length).toBeGreaterThan(LESSON_SAMPLES);
    const linked = gradientOf(positions.length);
    const apart = { loss: 0, gradient: new Float32Array(linked.gradient.length) };
    for (const first of positions.keys()) {
      const { loss, gradient } = gradientOf(1, { first });
      apart.loss += loss;
      for (let index = 0; index < gradient.length; index++) apart.gradient[index] += gradient[index];
    }
    expect(linked.loss).toBeCloseTo(apart.loss, 3);
    expect(largestGap(linked.gradient, apart.gradient)).toBeLessThan(1e-3);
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

  test("keeps the optimiser's bases orthonormal, and turns them to the eigenvectors", async () => {
    const directory = scratchDirectory();
    const { state } = await run(materialSamples(directory), join(directory, "checkpoint"));
    // The hidden layer's 64 columns come after its 768 rows.
    const start = STATE_ARRAYS * parameterCount(SHAPE) + 3 * 768 ** 2;
    const [covariance, vectors] = [0, 1].map((matrix) =>
      Array.from({ length: 64 }, (_, row) => state.subarray(start + 64 * (64 * matrix + row)).slice(0, 64)),
    );
    const dot = (one, other) => one.reduce((sum, x, index) => sum + x * other[index], 0);
    const products = (left, right) => left.map((one) => right.map((other) => dot(one, other)));
    const diagonalShare = (rows) =>
      rows.reduce((sum, row, index) => sum + row[index] ** 2, 0) /
      rows.reduce((sum, row) => sum + dot(row, row), 0);
    for (const [index, row] of products(vectors, vectors).entries())
      expect(
        largestGap(
          row,
          Array(64)
            .fill(0)
            .fill(1, index, index + 1),
        ),
      ).toBeLessThan(1e-4);
    expect(diagonalShare(covariance)).toBeLessThan(0.6);
    expect(diagonalShare(products(products(vectors, covariance), vectors))).toBeGreaterThan(0.9);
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
