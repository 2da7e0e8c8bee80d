// The network in floats: forward to a loss, and back to its gradient. Both passes go a tile at a time.
import { CENTIPAWNS_PER_OUTPUT } from "@ferz/eval/core";
import { type Address, addressAt, min } from "@ferz/types/core";
import { CHUNK_SIZE, Chunk } from "./chunk";
import { outputBiasOffset, outputRows, ROW_BYTES, tileOffset, VECTOR_BYTES } from "./layout";
import { addToRows, sumRows } from "./rows";
import { SAMPLE_BYTES, sampleHalfPoints, sampleLabel } from "./sample";
import {
  add,
  clip,
  exp,
  loadFloat,
  loadVector,
  multiply,
  onlyBelow,
  splat,
  storeFloat,
  storeVector,
  sumOfLanes,
  toFloat,
} from "./vector";

/** A sample's neurons in one tile, for both views. */
const PAIR_BYTES = 2 * ROW_BYTES;

const chunk = new Chunk();
let parameters: Address = 0;
let tiles = 0;
/** Holds the chunk's outputs, which the loss turns into slopes, and then its neurons. */
let scratch: Address = 0;
let sigmoidScale: f32 = 1;
let resultWeight: f32 = 0;

export function scratchBytes(tileCount: i32): i32 {
  return CHUNK_SIZE * (4 + tileCount * PAIR_BYTES);
}

/** Each thread needs its own scratch space. */
export function useNetwork(parametersAt: Address, tileCount: i32, scratchAt: Address): void {
  parameters = parametersAt;
  tiles = tileCount;
  scratch = scratchAt;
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

/** Leaves the neurons clipped, but not squared. */
function forward(): void {
  const zero = splat(0);
  const one = splat(1);
  const starts = chunk.starts;
  for (let index = 0; index < chunk.size; index++) {
    storeFloat(outputOf(index), loadFloat(parameters + outputBiasOffset(chunk.buckets[index])));
  }
  for (let tile = 0; tile < tiles; tile++) {
    const weights = parameters + tileOffset(tile);
    for (let index = 0; index < chunk.size; index++) {
      const neurons = neuronsOf(tile, index);
      sumRows(neurons, weights, chunk.rows, starts[2 * index], starts[2 * index + 1]);
      sumRows(neurons + ROW_BYTES, weights, chunk.rows, starts[2 * index + 1], starts[2 * index + 2]);

      const outputWeights = weights + outputRows(chunk.buckets[index]);
      let sum = zero;
      for (let at = 0; at < PAIR_BYTES; at += VECTOR_BYTES) {
        const clipped = clip(loadVector(neurons + at), zero, one);
        storeVector(neurons + at, clipped);
        sum = add(sum, multiply(multiply(clipped, clipped), loadVector(outputWeights + at)));
      }
      addToFloat(outputOf(index), sumOfLanes(sum));
    }
  }
}

/** Replaces each neuron by the slope of the loss at its input, which is then that of its active weights. */
function backward(gradient: Address): void {
  const one = splat(1);
  const starts = chunk.starts;
  for (let index = 0; index < chunk.size; index++) {
    addToFloat(gradient + outputBiasOffset(chunk.buckets[index]), loadFloat(outputOf(index)));
  }
  for (let tile = 0; tile < tiles; tile++) {
    const slopes = gradient + tileOffset(tile);
    for (let index = 0; index < chunk.size; index++) {
      const neurons = neuronsOf(tile, index);
      const outputWeights = parameters + tileOffset(tile) + outputRows(chunk.buckets[index]);
      const outputSlopes = slopes + outputRows(chunk.buckets[index]);
      const slope = splat(loadFloat(outputOf(index)));
      const twiceSlope = add(slope, slope);
      for (let at = 0; at < PAIR_BYTES; at += VECTOR_BYTES) {
        const clipped = loadVector(neurons + at);
        const byWeight = multiply(slope, multiply(clipped, clipped));
        const byInput = multiply(
          multiply(twiceSlope, loadVector(outputWeights + at)),
          onlyBelow(clipped, one),
        );
        storeVector(outputSlopes + at, add(loadVector(outputSlopes + at), byWeight));
        storeVector(neurons + at, byInput);
      }
      addToRows(neurons, slopes, chunk.rows, starts[2 * index], starts[2 * index + 1]);
      addToRows(neurons + ROW_BYTES, slopes, chunk.rows, starts[2 * index + 1], starts[2 * index + 2]);
    }
  }
}

function outputOf(index: i32): Address {
  return addressAt(scratch, index, 4);
}

function neuronsOf(tile: i32, index: i32): Address {
  return addressAt(outputOf(CHUNK_SIZE), tile * CHUNK_SIZE + index, PAIR_BYTES);
}

function addToFloat(address: Address, addend: f32): void {
  storeFloat(address, loadFloat(address) + addend);
}
