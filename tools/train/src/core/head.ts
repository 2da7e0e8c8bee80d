// A head in floats, for one sample at a time: forward from the products' share of its first layer, and back to there.
import { Position } from "@ferz/board/core";
import {
  countTerms,
  FIRST_WIDTH,
  HEAD_BITS,
  HEAD_CEILING,
  INPUT_ONE,
  OUTPUT_INPUTS,
  SECOND_INPUTS,
  SECOND_LAYER_START,
  SECOND_WIDTH,
  TERM_COUNT,
} from "@ferz/eval/core";
import { type Address, type I16Array, i16Array, zeroBytes } from "@ferz/types/core";
import { addScaled, copyFloats, dotProduct } from "./floats";
import {
  FIRST_BIASES,
  FIRST_BYTES,
  OUTPUT_BIAS,
  OUTPUT_WEIGHTS,
  SECOND_BIASES,
  SECOND_BYTES,
  SECOND_WEIGHTS,
  TERM_WEIGHTS,
  VECTOR_BYTES,
} from "./layout";
import { readSample } from "./sample";
import {
  addToFloat,
  clip,
  loadFloat,
  loadVector,
  multiply,
  splat,
  storeFloat,
  storeVector,
  toFloat,
} from "./vector";

const CEILING = HEAD_CEILING >> HEAD_BITS;

// The neurons, in the order that the output reads them. Their slopes follow in the same order.
const CLIPPED = 0;
const SQUARED = FIRST_BYTES;
const LINEAR = 2 * FIRST_BYTES;
const SECOND = 4 * SECOND_LAYER_START;
const NEURON_BYTES = 4 * OUTPUT_INPUTS;
export const HEAD_SCRATCH_BYTES = 2 * NEURON_BYTES;

export class Head {
  private readonly position: Position = new Position();
  private readonly terms: I16Array = i16Array(TERM_COUNT);
  private neurons: Address = 0;

  useScratch(scratch: Address): void {
    this.neurons = scratch;
  }

  /** Completes `firstSums`, and returns the output. */
  forward(sample: Address, weights: Address, firstSums: Address): f32 {
    const neurons = this.neurons;
    readSample(sample, this.position);
    countTerms(this.position, this.terms);
    addScaled(firstSums, weights + FIRST_BIASES, 1, FIRST_BYTES);
    for (let i = 0; i < TERM_COUNT; i++) {
      if (this.terms[i] !== 0)
        addScaled(firstSums, weights + TERM_WEIGHTS + i * FIRST_BYTES, this.term(i), FIRST_BYTES);
    }
    for (let at = 0; at < FIRST_BYTES; at += VECTOR_BYTES) {
      const sums = loadVector(firstSums + at);
      storeVector(neurons + CLIPPED + at, sums);
      storeVector(neurons + SQUARED + at, multiply(sums, sums));
      storeVector(neurons + LINEAR + at, sums);
    }
    clipAll(neurons, LINEAR);

    copyFloats(neurons + SECOND, weights + SECOND_BIASES, SECOND_BYTES);
    for (let i = 0; i < SECOND_INPUTS; i++)
      addScaled(
        neurons + SECOND,
        weights + SECOND_WEIGHTS + i * SECOND_BYTES,
        loadFloat(neurons + 4 * i),
        SECOND_BYTES,
      );
    clipAll(neurons + SECOND, SECOND_BYTES);
    return loadFloat(weights + OUTPUT_BIAS) + dotProduct(neurons, weights + OUTPUT_WEIGHTS, NEURON_BYTES);
  }

  /** For the sample of the last `forward`, with the loss's `slope` at its output. Adds to `gradient`, and writes `firstSlopes`. */
  backward(slope: f32, weights: Address, gradient: Address, firstSlopes: Address): void {
    const neurons = this.neurons;
    const slopes = neurons + NEURON_BYTES;
    addToFloat(gradient + OUTPUT_BIAS, slope);
    addScaled(gradient + OUTPUT_WEIGHTS, neurons, slope, NEURON_BYTES);
    zeroBytes(slopes, NEURON_BYTES);
    addScaled(slopes, weights + OUTPUT_WEIGHTS, slope, NEURON_BYTES);

    blockClipped(slopes + SECOND, neurons + SECOND, SECOND_WIDTH);
    addScaled(gradient + SECOND_BIASES, slopes + SECOND, 1, SECOND_BYTES);
    for (let i = 0; i < SECOND_INPUTS; i++) {
      const row = SECOND_WEIGHTS + i * SECOND_BYTES;
      addScaled(gradient + row, slopes + SECOND, loadFloat(neurons + 4 * i), SECOND_BYTES);
      addToFloat(slopes + 4 * i, dotProduct(weights + row, slopes + SECOND, SECOND_BYTES));
    }

    blockClipped(slopes, neurons, SECOND_INPUTS);
    for (let at = 0; at < 4 * FIRST_WIDTH; at += 4) {
      const bySquare = loadFloat(slopes + SQUARED + at) * loadFloat(neurons + LINEAR + at) * 2;
      storeFloat(
        firstSlopes + at,
        loadFloat(slopes + CLIPPED + at) + bySquare + loadFloat(slopes + LINEAR + at),
      );
    }
    addScaled(gradient + FIRST_BIASES, firstSlopes, 1, FIRST_BYTES);
    for (let i = 0; i < TERM_COUNT; i++) {
      if (this.terms[i] !== 0)
        addScaled(gradient + TERM_WEIGHTS + i * FIRST_BYTES, firstSlopes, this.term(i), FIRST_BYTES);
    }
  }

  private term(index: i32): f32 {
    return toFloat(this.terms[index]) / toFloat(INPUT_ONE);
  }
}

function clipAll(neurons: Address, bytes: i32): void {
  for (let at = 0; at < bytes; at += VECTOR_BYTES)
    storeVector(neurons + at, clip(loadVector(neurons + at), splat(0), splat(toFloat(CEILING))));
}

/** No slope passes through a neuron that was clipped. */
function blockClipped(slopes: Address, neurons: Address, count: i32): void {
  for (let at = 0; at < 4 * count; at += 4) {
    const neuron = loadFloat(neurons + at);
    if (neuron <= 0 || neuron >= toFloat(CEILING)) storeFloat(slopes + at, 0);
  }
}
