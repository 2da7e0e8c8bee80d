// Where the trainer's floats lie, which native/student.h repeats, and how they become the engine's integers.
import { kingBucketCount, type Layer, layersOf, type Network, placeNetwork, type Shape } from "@ferz/eval";
import {
  FIRST_WIDTH,
  HEAD_ONE,
  HIDDEN_ONE,
  INPUT_ONE,
  inputCount,
  OUTPUT_BUCKETS,
  OUTPUT_INPUTS,
  SECOND_INPUTS,
  SECOND_WIDTH,
} from "@ferz/eval/core";
import { BIAS_ROW, featureRow, SHARED_BUCKET } from "./core/rows";

export const CENTIPAWNS_PER_OUTPUT = 400;
/** Parameters, and Adam's means and variances. */
export const STATE_ARRAYS = 3;
/** Pads the output's bias to a vector. */
const OUTPUT_BIAS_FLOATS = 16;

/** Where a layer's floats start. Its weights go by input, and then by output. */
export interface LayerPlace {
  readonly biases: number;
  readonly weights: number;
}

export const rowPlace = ({ width }: Shape, row: number): number => 2 * width * row;

/** The heads follow the rows. */
export function headPlace(
  shape: Shape,
  bucket: number,
): [first: LayerPlace, second: LayerPlace, output: LayerPlace] {
  const second = (1 + inputCount(shape.width)) * FIRST_WIDTH;
  const output = second + (1 + SECOND_INPUTS) * SECOND_WIDTH;
  const size = output + OUTPUT_BIAS_FLOATS + OUTPUT_INPUTS;
  const start = rowPlace(shape, featureRow(kingBucketCount(shape), 0)) + (bucket - SHARED_BUCKET) * size;
  const layer = (offset: number, biases: number): LayerPlace => ({
    biases: start + offset,
    weights: start + offset + biases,
  });
  return [layer(0, FIRST_WIDTH), layer(second, SECOND_WIDTH), layer(output, OUTPUT_BIAS_FLOATS)];
}

export const parameterCount = (shape: Shape): number => headPlace(shape, OUTPUT_BUCKETS)[0].biases;

export const stateFloats = (shape: Shape): number => STATE_ARRAYS * parameterCount(shape);

type Visit = (integers: Int16Array | Int32Array, index: number, parameter: number, one: number) => void;

/** Pairs each of the network's integers with its place among the floats, and with what 1.0 is stored as. */
function eachWeight(network: Network, visit: Visit): void {
  const visitRows = (integers: Int16Array, firstRow: number): void => {
    const start = rowPlace(network, firstRow);
    for (let index = 0; index < integers.length; index++) visit(integers, index, start + index, HIDDEN_ONE);
  };
  visitRows(network.featureBiases, BIAS_ROW);
  visitRows(network.featureWeights, featureRow(0, 0));

  const visitLayer = (layer: Layer, { biases, weights }: LayerPlace, inputOne: number, one: number): void => {
    for (let output = 0; output < layer.outputs; output++) {
      visit(layer.biases, layer.biasIndex(output), biases + output, inputOne * one);
      for (let input = 0; input < layer.inputs; input++)
        visit(layer.weights, layer.weightIndex(output, input), weights + input * layer.outputs + output, one);
    }
  };
  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
    const [layers, places] = [layersOf(network, bucket), headPlace(network, bucket)];
    visitLayer(layers[0], places[0], INPUT_ONE, HEAD_ONE);
    visitLayer(layers[1], places[1], HEAD_ONE, HEAD_ONE);
    visitLayer(layers[2], places[2], HEAD_ONE, (HEAD_ONE * CENTIPAWNS_PER_OUTPUT) / network.scale);
  }
}

export function quantise(parameters: Float32Array, shape: Shape): Network {
  const network = placeNetwork(shape, CENTIPAWNS_PER_OUTPUT);
  eachWeight(network, (integers, index, parameter, one) => {
    integers[index] = Math.round(parameters[parameter] * one);
  });
  return network;
}

export function dequantise(network: Network): Float32Array {
  const parameters = new Float32Array(parameterCount(network));
  eachWeight(network, (integers, index, parameter, one) => {
    parameters[parameter] = integers[index] / one;
  });
  return parameters;
}
