// Everything that needs the compiled kernels is in this file, so that they are compiled once.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startPosition, Undo } from "@ferz/board";
import { scratchDirectory } from "@ferz/command/testing";
import {
  CENTIPAWNS_PER_OUTPUT,
  featureIndex,
  HIDDEN_ONE,
  OUTPUT_ONE,
  orientation,
  outputBucket,
} from "@ferz/eval/core";
import { anyGames } from "@ferz/movegen/arbitraries";
import { parseUciMove } from "@ferz/notation";
import { attachMemory, opposite, Random, squaresOf, unwrap } from "@ferz/types";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { readCheckpoint } from "./checkpoint";
import { encodeHeader, writeAtomically } from "./container";
import * as reference from "./core";
import { TILE_WIDTH } from "./core/layout";
import { SAMPLE_BYTES, writeSample } from "./core/sample";
import { NO_LABEL, stepOf } from "./core/step";
import { encodeGame, GAME_FILE, GameResult } from "./game-file";
import { compileKernels, endOfHeaps, instantiate, sharedMemory } from "./kernels";
import { dequantise, parameterCount, quantise, widen } from "./parameters";
import { SAMPLE_FILE, SampleFile } from "./sample-file";
import { replayer, shuffle } from "./shuffle";
import { train } from "./train";

vi.mock("@ferz/command/progress", () => ({ startProgress: () => ({ update() {}, stop() {} }) }));

const module = await compileKernels({ checked: true });
const positions = fc.sample(anyGames, 300).map((game) => game.position);

const WIDTH = 64;
const [PARAMETERS, GRADIENT, SAMPLES, SCRATCH] = [0, 1, 2, 3].map(
  (megabytes) => endOfHeaps(1) + (megabytes << 20),
);
const memory = sharedMemory(SCRATCH + (1 << 20));
const compiled = instantiate(module, memory, 0);
attachMemory(memory.buffer);
const floatsAt = (address) => new Float32Array(memory.buffer, address, parameterCount(WIDTH));
const bytesAt = (address, length) => Buffer.from(new Uint8Array(memory.buffer, address, length));
const sampleAt = (index) => SAMPLES + index * SAMPLE_BYTES;

/** Weights large enough that neurons are clipped at both ends. */
function setUp(labelOf = (_position, index) => ((index * 37) % 600) - 300) {
  const random = new Random(7n);
  const parameters = floatsAt(PARAMETERS);
  parameters.set(parameters.map(() => (random.below(1 << 30) / 2 ** 30 - 0.475) * 0.4));
  for (const [index, position] of positions.entries()) {
    writeSample(sampleAt(index), position, labelOf(position, index), index % 3);
  }
  for (const kernels of [reference, compiled]) {
    kernels.useNetwork(PARAMETERS, WIDTH / TILE_WIDTH, SCRATCH);
    kernels.useLoss(200, 0.25);
  }
  return parameters;
}

function gradientBy(kernels, count) {
  floatsAt(GRADIENT).fill(0);
  kernels.addGradient(SAMPLES, count, GRADIENT);
  return floatsAt(GRADIENT).slice();
}

describe("the gradient", () => {
  test("is the slope of the loss", () => {
    const parameters = setUp();
    const gradient = gradientBy(compiled, 3);
    const touched = [...gradient.keys()].filter((index) => gradient[index] !== 0);
    expect(touched.length).toBeGreaterThan(2000);

    // The output biases come first. Every 997th parameter checks that zeros are right too.
    const checked = [...gradient.keys()].filter((index) => index < 8 || index % 997 === 0);
    for (const index of [...checked, ...touched.filter((_, nth) => nth % 13 === 0)]) {
      const [value, nudge] = [parameters[index], 2 ** -13];
      const [above, below] = [value + nudge, value - nudge].map((nudged) => {
        parameters[index] = nudged;
        return reference.totalLoss(SAMPLES, 3);
      });
      parameters[index] = value;
      const error = Math.abs((above - below) / (2 * nudge) - gradient[index]);
      expect(error, `parameter ${index}`).toBeLessThan(2e-4 + 0.01 * Math.abs(gradient[index]));
    }
  });

  test("is the same on both back ends, over more than one chunk", () => {
    setUp();
    const [ours, theirs] = [compiled, reference].map((kernels) => gradientBy(kernels, positions.length));
    expect(Math.max(...ours.map((slope, index) => Math.abs(slope - theirs[index])))).toBeLessThan(1e-3);
  });
});

describe("quantising", () => {
  /** The network as the engine defines it, straight from its integers. */
  function evaluate({ width, featureWeights, featureBiases, outputWeights, outputBiases }, position) {
    const squares = squaresOf(position.occupied());
    const bucket = outputBucket(squares.length);
    let sum = 0;
    for (const [side, viewer] of [position.turn, opposite(position.turn)].entries()) {
      const view = orientation(viewer, position.kingOf(viewer));
      const features = squares.map((square) => featureIndex(viewer, view, position.pieceAt(square), square));
      for (let neuron = 0; neuron < width; neuron++) {
        const input = features.reduce(
          (total, f) => total + featureWeights[f * width + neuron],
          featureBiases[neuron],
        );
        sum +=
          Math.min(Math.max(input, 0), HIDDEN_ONE) ** 2 * outputWeights[(2 * bucket + side) * width + neuron];
      }
    }
    return ((sum / HIDDEN_ONE + outputBiases[bucket]) * CENTIPAWNS_PER_OUTPUT) / (HIDDEN_ONE * OUTPUT_ONE);
  }

  test("keeps the evaluation, but for rounding", () => {
    const parameters = setUp();
    const network = quantise(parameters, WIDTH);
    const errors = () =>
      positions.map((p, index) => Math.abs(compiled.predict(sampleAt(index)) - evaluate(network, p)));
    expect(Math.max(...errors())).toBeLessThan(40);
    parameters.set(dequantise(network));
    expect(Math.max(...errors())).toBeLessThan(1.5);
    expect(quantise(parameters, WIDTH)).toEqual(network);
  });

  test("a widened network evaluates as before", () => {
    const narrow = quantise(setUp(), WIDTH);
    const wide = widen(narrow, WIDTH + 32);
    expect(wide.width).toBe(WIDTH + 32);
    expect(positions.map((p) => evaluate(wide, p))).toEqual(positions.map((p) => evaluate(narrow, p)));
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
  test("keeps only quiet positions", () => {
    const game = gameOf("d2d4=-30 e2e4 e7e6=35 d7d5 f1b5=5 f1a6=400 a2a3=90 e4e5=-10");
    const samples = Buffer.from(replayer(module)(game).slice().buffer);
    expect(samples).toEqual(Buffer.concat(["d2d4", "e7e6", "e4e5"].map((name) => game.samples.get(name))));
  });

  test("refuses an illegal move", () => {
    const game = gameOf("e2e4");
    expect(replayer(module)({ ...game, steps: Int32Array.of(game.steps[0], game.steps[0]) })).toBeUndefined();
  });

  test("holds out whole games, and mixes the rest without losing any", async () => {
    const [games, out] = ["a.games", "a.samples"].map((name) => join(scratchDirectory(), name));
    const numbers = [...Array(150).keys()];
    const records = numbers.map((number) => encodeGame(gameOf(`e2e4=${number} d2d4=${number}`)));
    writeAtomically(games, [encodeHeader(GAME_FILE, { labeller: "Ferz" }), ...records]);
    expect(await shuffle(module, [games], out)).toEqual({
      labeller: "Ferz",
      games: 150,
      heldOut: 4,
      training: 296,
    });

    const payload = readFileSync(out).subarray(-300 * SAMPLE_BYTES);
    const labels = Array.from({ length: 300 }, (_, index) => payload.readInt16LE(index * SAMPLE_BYTES + 24));
    const sorted = (values) => values.toSorted((a, b) => a - b);
    expect(sorted(labels.slice(0, 4))).toEqual([0, 0, 100, 100]);
    expect(sorted(labels)).toEqual(sorted([...numbers, ...numbers]));
    expect(labels.slice(4)).not.toEqual(sorted(labels.slice(4)));
  });
});

describe("training", () => {
  const settings = { width: 32, epochs: 20, batch: 15, rate: 0.01, decay: 0.01, scale: 200, resultWeight: 0 };

  /** Labelled by who has more pieces. */
  function materialSamples(directory) {
    setUp((position) => 100 * (squaresOf(position.ours()).length - squaresOf(position.theirs()).length));
    const header = encodeHeader(SAMPLE_FILE, { labeller: "a count", games: 300, heldOut: 50, training: 250 });
    writeAtomically(join(directory, "samples"), [header, bytesAt(SAMPLES, 300 * SAMPLE_BYTES)]);
    return unwrap(SampleFile.open(join(directory, "samples")));
  }

  async function run(samples, path, options = {}) {
    const reports = [];
    await train(module, samples, path, {
      settings,
      threads: 1,
      onEpoch: (report) => reports.push(report),
      ...options,
    });
    return { reports, state: unwrap(readCheckpoint(path)).state };
  }

  test("learns, and learns the same on two threads", async () => {
    const directory = scratchDirectory();
    using samples = materialSamples(directory);
    const { reports } = await run(samples, join(directory, "one"));
    expect(reports.at(-1).trainingLoss).toBeLessThan(reports[0].trainingLoss / 10);
    expect(reports.at(-1).validationLoss).toBeLessThan(reports[0].validationLoss);

    const shared = await run(samples, join(directory, "two"), { threads: 2 });
    expect(shared.reports[2].trainingLoss).toBeCloseTo(reports[2].trainingLoss, 5);
    expect(shared.reports[2].validationLoss).toBeCloseTo(reports[2].validationLoss, 5);
  });

  test("resumes to the very same weights, and only with the same settings", async () => {
    const directory = scratchDirectory();
    using samples = materialSamples(directory);
    const path = join(directory, "interrupted");
    const onEpoch = ({ epoch }) => expect(epoch).toBeLessThan(7);
    await expect(run(samples, path, { onEpoch })).rejects.toThrow();
    await expect(run(samples, path, { settings: { ...settings, rate: 0.5 } })).rejects.toThrow(
      "rate 0.01, not 0.5",
    );

    const resumed = await run(samples, path);
    expect(resumed.reports[0].epoch).toBe(8);
    expect(resumed.state).toEqual((await run(samples, join(directory, "whole"))).state);
  });

  test("continues from a quantised network", async () => {
    const directory = scratchDirectory();
    using samples = materialSamples(directory);
    const first = await run(samples, join(directory, "first"));
    const second = await run(samples, join(directory, "second"), {
      from: quantise(first.state, settings.width),
    });
    expect(second.reports[0].trainingLoss).toBeLessThan(first.reports[0].trainingLoss / 10);
  });
});
