// The network in floats: forward to a loss, and back to its gradient. The hidden layer goes a tile at a time.
import { type Address, addressAt, min, zeroBytes } from "@ferz/types/core";
import { type Chain, SPARE_ROW } from "./chain";
import { CHUNK_SIZE, Chunk, PAIR_BYTES } from "./chunk";
import { HEAD_SCRATCH_BYTES, Head } from "./head";
import { FIRST_BYTES, headOffset, layout, productRows, ROW_BYTES } from "./layout";
import { activate, backpropagate } from "./neurons";
import { roundWeights, spreadSegment, sumSegment } from "./rows";
import { RUN_LENGTH, SAMPLE_BYTES, sampleHalfPoints, sampleLabel } from "./sample";
import { exp, toFloat } from "./vector";

export const CENTIPAWNS_PER_OUTPUT = 400;

const ROUNDED_PAIR_BYTES = PAIR_BYTES >> 1;
const HEAD_SCRATCH = SPARE_ROW + ROW_BYTES;
const NO_GRADIENT: Address = 0;

const chunk = new Chunk();
const head = new Head();
let parameters: Address = 0;
/** The hidden layer goes forward in the engine's integers. That is faster, and the network learns to live with them. */
let rounded: Address = 0;
/** One run's sums or slopes in one tile; the head's; the first layer's sums or slopes, for a chunk; and its neurons. */
let scratch: Address = 0;
let sigmoidScale: f32 = 1;
let resultWeight: f32 = 0;
let sparsity: f32 = 0;

export function scratchBytes(tiles: i32): i32 {
  return HEAD_SCRATCH + HEAD_SCRATCH_BYTES + CHUNK_SIZE * (FIRST_BYTES + tiles * ROUNDED_PAIR_BYTES);
}

/** Each thread needs its own scratch space. */
export function useNetwork(parametersAt: Address, roundedAt: Address, scratchAt: Address): void {
  parameters = parametersAt;
  rounded = roundedAt;
  scratch = scratchAt;
  head.useScratch(scratch + HEAD_SCRATCH);
}

/** Call it for every tile whose parameters have changed. */
export function roundTiles(first: i32, count: i32): void {
  const start = layout.tileOffset(first);
  roundWeights(roundedTile(first), parameters + start, layout.tileOffset(first + count) - start);
}

/**
 * The target is `sigmoid(label / scale)`, moved toward the game's result by `weight`. The gradient also counts
 * `productCost` times the sum of the products, since the engine skips those that are zero.
 */
export function useLoss(scale: f32, weight: f32, productCost: f32): void {
  sigmoidScale = scale;
  resultWeight = weight;
  sparsity = productCost;
}

export function totalLoss(samples: Address, count: i32): f32 {
  return addGradient(samples, count, NO_GRADIENT);
}

/** Adds the gradient of the total loss to `gradient`, and returns that loss. */
export function addGradient(samples: Address, count: i32, gradient: Address): f32 {
  let loss: f32 = 0;
  for (let done = 0; done < count; done += CHUNK_SIZE) {
    const start = addressAt(samples, done, SAMPLE_BYTES);
    chunk.load(start, min(CHUNK_SIZE, count - done));
    forward();
    loss += applyHeads(start, gradient);
    if (gradient !== NO_GRADIENT) backward(gradient);
  }
  return loss;
}

/** Returns the chunk's squared error between expected scores. With a gradient, the first layer's sums become its slopes. */
function applyHeads(samples: Address, gradient: Address): f32 {
  const steepness = toFloat(CENTIPAWNS_PER_OUTPUT) / sigmoidScale;
  let loss: f32 = 0;
  for (let index = 0; index < chunk.size; index++) {
    const sample = addressAt(samples, index, SAMPLE_BYTES);
    const offset = headOffset(chunk.buckets[index]);
    const expected = sigmoid(head.forward(sample, parameters + offset, firstLayerOf(index)) * steepness);
    const error = expected - targetOf(sample);
    const slope = error * 2 * (expected - expected * expected) * steepness;
    loss += error * error;
    if (gradient !== NO_GRADIENT)
      head.backward(slope, parameters + offset, gradient + offset, firstLayerOf(index));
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
  zeroBytes(firstLayerOf(0), chunk.size * FIRST_BYTES);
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
    activate(neuronsOf(tile, index), sums, weights + productRows(chunk.buckets[index]), firstLayerOf(index));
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
  for (let tile = 0; tile < layout.tiles; tile++) {
    for (let run = 0; run < chunk.runs; run++) backwardRun(gradient + layout.tileOffset(tile), tile, run);
  }
}

function backwardRun(gradient: Address, tile: i32, run: i32): void {
  const weights = parameters + layout.tileOffset(tile);
  const end = min((run + 1) * RUN_LENGTH, chunk.size);
  for (let index = run * RUN_LENGTH, slopes = scratch; index < end; index++, slopes += PAIR_BYTES) {
    const rows = productRows(chunk.buckets[index]);
    backpropagate(
      slopes,
      neuronsOf(tile, index),
      weights + rows,
      gradient + rows,
      firstLayerOf(index),
      sparsity,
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

function firstLayerOf(index: i32): Address {
  return addressAt(scratch + HEAD_SCRATCH + HEAD_SCRATCH_BYTES, index, FIRST_BYTES);
}

function neuronsOf(tile: i32, index: i32): Address {
  return addressAt(firstLayerOf(CHUNK_SIZE), tile * CHUNK_SIZE + index, ROUNDED_PAIR_BYTES);
}
