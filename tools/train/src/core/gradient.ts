// The network in floats: forward to a loss, and back to its gradient. Both passes go a tile at a time.
import { type Address, addressAt, min, zeroBytes } from "@ferz/types/core";
import { type Chain, SPARE_ROW } from "./chain";
import { CHUNK_SIZE, Chunk, PAIR_BYTES } from "./chunk";
import { layout, outputBiasOffset, outputRows, ROW_BYTES } from "./layout";
import { activate, backpropagate } from "./neurons";
import { roundWeights, spreadSegment, sumSegment } from "./rows";
import { RUN_LENGTH, SAMPLE_BYTES, sampleHalfPoints, sampleLabel } from "./sample";
import { addToFloat, exp, loadFloat, storeFloat, toFloat } from "./vector";

/** The trainer's own unit. `quantise` may give a network a smaller one. */
export const CENTIPAWNS_PER_OUTPUT = 400;

const ROUNDED_PAIR_BYTES = PAIR_BYTES >> 1;

const chunk = new Chunk();
let parameters: Address = 0;
/** The first layer goes forward in the engine's integers. That is faster, and the network learns to live with them. */
let rounded: Address = 0;
/** One run's sums or slopes in one tile; the chunk's outputs, which the loss turns into slopes; and its neurons. */
let scratch: Address = 0;
let sigmoidScale: f32 = 1;
let resultWeight: f32 = 0;

export function scratchBytes(tiles: i32): i32 {
  return SPARE_ROW + ROW_BYTES + CHUNK_SIZE * (4 + tiles * ROUNDED_PAIR_BYTES);
}

/** Each thread needs its own scratch space. */
export function useNetwork(parametersAt: Address, roundedAt: Address, scratchAt: Address): void {
  parameters = parametersAt;
  rounded = roundedAt;
  scratch = scratchAt;
}

/** Call it for every tile whose parameters have changed. */
export function roundTiles(first: i32, count: i32): void {
  const start = layout.tileOffset(first);
  roundWeights(roundedTile(first), parameters + start, layout.tileOffset(first + count) - start);
}

/** The target is `sigmoid(label / scale)`, moved toward the game's result by `weight`. */
export function useLoss(scale: f32, weight: f32): void {
  sigmoidScale = scale;
  resultWeight = weight;
}

/** In centipawns. */
export function predict(sample: Address): f32 {
  chunk.load(sample, 1);
  forward();
  return loadFloat(outputOf(0)) * toFloat(CENTIPAWNS_PER_OUTPUT);
}

export function totalLoss(samples: Address, count: i32): f32 {
  let loss: f32 = 0;
  for (let done = 0; done < count; done += CHUNK_SIZE) loss += chunkLoss(samples, done, count);
  return loss;
}

/** Adds the gradient of the total loss to `gradient`, and returns that loss. */
export function addGradient(samples: Address, count: i32, gradient: Address): f32 {
  let loss: f32 = 0;
  for (let done = 0; done < count; done += CHUNK_SIZE) {
    loss += chunkLoss(samples, done, count);
    backward(gradient);
  }
  return loss;
}

/** Squared error between expected scores. Leaves its slope in place of each output. */
function chunkLoss(samples: Address, done: i32, count: i32): f32 {
  chunk.load(addressAt(samples, done, SAMPLE_BYTES), min(CHUNK_SIZE, count - done));
  forward();
  const steepness = toFloat(CENTIPAWNS_PER_OUTPUT) / sigmoidScale;
  let loss: f32 = 0;
  for (let index = 0; index < chunk.size; index++) {
    const expected = sigmoid(loadFloat(outputOf(index)) * steepness);
    const error = expected - targetOf(addressAt(samples, done + index, SAMPLE_BYTES));
    loss += error * error;
    storeFloat(outputOf(index), error * 2 * (expected - expected * expected) * steepness);
  }
  return loss;
}

function targetOf(sample: Address): f32 {
  const byLabel = sigmoid(toFloat(sampleLabel(sample)) / sigmoidScale);
  return byLabel + (toFloat(sampleHalfPoints(sample)) / 2 - byLabel) * resultWeight;
}

function sigmoid(x: f32): f32 {
  return toFloat(1) / (exp(-x) + 1);
}

function forward(): void {
  for (let index = 0; index < chunk.size; index++) {
    storeFloat(outputOf(index), loadFloat(parameters + outputBiasOffset(chunk.buckets[index])));
  }
  for (let tile = 0; tile < layout.tiles; tile++) {
    for (let run = 0; run < chunk.runs; run++) forwardRun(tile, run);
  }
}

function forwardRun(tile: i32, run: i32): void {
  const weights = parameters + layout.tileOffset(tile);
  sumChain(chunk.white, run, roundedTile(tile));
  sumChain(chunk.black, run, roundedTile(tile));
  const end = min((run + 1) * RUN_LENGTH, chunk.size);
  for (let index = run * RUN_LENGTH, sums = scratch; index < end; index++, sums += ROUNDED_PAIR_BYTES) {
    addToFloat(
      outputOf(index),
      activate(neuronsOf(tile, index), sums, weights + outputRows(chunk.buckets[index])),
    );
  }
}

function sumChain(chain: Chain, run: i32, weights: Address): void {
  const bounds = chain.bounds;
  for (let i = chain.runs[run]; i < chain.runs[run + 1]; i += 2) {
    sumSegment(scratch, weights, chain.words, bounds[i], bounds[i + 1], bounds[i + 2]);
  }
}

function backward(gradient: Address): void {
  zeroBytes(scratch + SPARE_ROW, ROW_BYTES);
  for (let index = 0; index < chunk.size; index++) {
    addToFloat(gradient + outputBiasOffset(chunk.buckets[index]), loadFloat(outputOf(index)));
  }
  for (let tile = 0; tile < layout.tiles; tile++) {
    for (let run = 0; run < chunk.runs; run++) backwardRun(gradient + layout.tileOffset(tile), tile, run);
  }
}

function backwardRun(gradient: Address, tile: i32, run: i32): void {
  const weights = parameters + layout.tileOffset(tile);
  const end = min((run + 1) * RUN_LENGTH, chunk.size);
  for (let index = run * RUN_LENGTH, slopes = scratch; index < end; index++, slopes += PAIR_BYTES) {
    const rows = outputRows(chunk.buckets[index]);
    backpropagate(
      slopes,
      neuronsOf(tile, index),
      weights + rows,
      gradient + rows,
      loadFloat(outputOf(index)),
    );
  }
  spreadChain(chunk.white, run, gradient);
  spreadChain(chunk.black, run, gradient);
}

function spreadChain(chain: Chain, run: i32, gradient: Address): void {
  const bounds = chain.bounds;
  for (let i = chain.runs[run]; i < chain.runs[run + 1]; i += 2) {
    spreadSegment(scratch, gradient, chain.words, bounds[i], bounds[i + 1], bounds[i + 2]);
  }
}

function roundedTile(tile: i32): Address {
  return rounded + (layout.tileOffset(tile) >> 1);
}

function outputOf(index: i32): Address {
  return addressAt(scratch + SPARE_ROW + ROW_BYTES, index, 4);
}

function neuronsOf(tile: i32, index: i32): Address {
  return addressAt(outputOf(CHUNK_SIZE), tile * CHUNK_SIZE + index, ROUNDED_PAIR_BYTES);
}
