// Between the trainer's floats and the engine's integers.
import { kingBucketCount, type Layer, layersOf, type Network, placeNetwork, type Shape } from "@ferz/eval";
import {
  FEATURE_COUNT,
  FIRST_WIDTH,
  HEAD_ONE,
  HIDDEN_ONE,
  INPUT_ONE,
  OUTPUT_BUCKETS,
  SECOND_WIDTH,
  TERM_COUNT,
} from "@ferz/eval/core";
import { CENTIPAWNS_PER_OUTPUT } from "./core/gradient";
import {
  BIAS_ROW,
  FIRST_BIASES,
  headOffset,
  Layout,
  OUTPUT_BIAS,
  OUTPUT_WEIGHTS,
  productRows,
  SECOND_BIASES,
  SECOND_WEIGHTS,
  TERM_WEIGHTS,
  TILE_PAIRS,
} from "./core/layout";

export const layoutOf = (shape: Shape): Layout =>
  Object.assign(new Layout(), { tiles: shape.width / TILE_PAIRS, kingBuckets: kingBucketCount(shape) });

export const parameterCount = (shape: Shape): number => layoutOf(shape).bytes() / 4;

/** Of something that comes twice for each pair, by the engine's count: its tile's first float, and its index there. */
function placeInTiles(layout: Layout, index: number): [start: number, column: number] {
  const width = layout.tiles * TILE_PAIRS;
  const tile = Math.floor((index % width) / TILE_PAIRS);
  return [layout.tileOffset(tile) / 4, (index % TILE_PAIRS) + (index < width ? 0 : TILE_PAIRS)];
}

/** Among the floats: a hidden neuron's weight in a row. */
export function neuronPlace(layout: Layout, row: number, neuron: number): number {
  const [start, column] = placeInTiles(layout, neuron);
  return start + row / 4 + column;
}

/** Among the floats: the first of a product's weights in a head. */
export function productPlace(layout: Layout, bucket: number, product: number): number {
  const [start, column] = placeInTiles(layout, product);
  return start + productRows(bucket) / 4 + column * FIRST_WIDTH;
}

type Visit = (integers: Int16Array | Int32Array, index: number, parameter: number, one: number) => void;

/** Pairs each of the network's integers with its place among the floats, and with what 1.0 is stored as. */
function eachWeight(network: Network, visit: Visit): void {
  const layout = layoutOf(network);
  const places = Array.from({ length: 2 * network.width }, (_, neuron) => neuronPlace(layout, 0, neuron));
  const visitRow = (integers: Int16Array, index: number, row: number): void => {
    for (let neuron = 0; neuron < places.length; neuron++)
      visit(integers, index * places.length + neuron, places[neuron] + row / 4, HIDDEN_ONE);
  };
  for (let index = 0; index < layout.kingBuckets * FEATURE_COUNT; index++)
    visitRow(
      network.featureWeights,
      index,
      layout.featureRow(Math.floor(index / FEATURE_COUNT), index % FEATURE_COUNT),
    );
  visitRow(network.featureBiases, 0, BIAS_ROW);

  const visitLayer = (
    layer: Layer,
    biases: number,
    weightsOf: (input: number) => number,
    inputOne: number,
    one: number,
  ): void => {
    for (let output = 0; output < layer.outputs; output++) {
      visit(layer.biases, layer.biasIndex(output), biases + output, inputOne * one);
      for (let input = 0; input < layer.inputs; input++)
        visit(layer.weights, layer.weightIndex(output, input), weightsOf(input) + output, one);
    }
  };
  const outputOne = (HEAD_ONE * CENTIPAWNS_PER_OUTPUT) / network.scale;
  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
    const [first, second, output] = layersOf(network, bucket);
    const at = (offset: number): number => (headOffset(bucket) + offset) / 4;
    const firstWeights = (input: number): number =>
      input < TERM_COUNT
        ? at(TERM_WEIGHTS) + input * FIRST_WIDTH
        : productPlace(layout, bucket, input - TERM_COUNT);
    visitLayer(first, at(FIRST_BIASES), firstWeights, INPUT_ONE, HEAD_ONE);
    visitLayer(
      second,
      at(SECOND_BIASES),
      (input) => at(SECOND_WEIGHTS) + input * SECOND_WIDTH,
      HEAD_ONE,
      HEAD_ONE,
    );
    visitLayer(output, at(OUTPUT_BIAS), (input) => at(OUTPUT_WEIGHTS) + input, HEAD_ONE, outputOne);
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
