// For tests.
import type { Position } from "@ferz/board";
import { clamp, colorOf, fileOf, opposite, rankOf, roleOf, type Square, squaresOf } from "@ferz/types";
import { countTerms } from "./core/terms";
import { type Layer, layersOf, type Network } from "./network";

type Numbers = ArrayLike<number>;
/** A network whose numbers need not be whole. */
export interface PlainNetwork extends Pick<Network, "width" | "kingBuckets" | "scale"> {
  readonly featureWeights: Numbers;
  readonly featureBiases: Numbers;
  readonly heads: readonly (readonly PlainLayer[])[];
}
interface PlainLayer {
  /** By output, and then by input. */
  readonly weights: readonly Numbers[];
  readonly biases: readonly number[];
}

const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

export function plainNetwork(network: Network): PlainNetwork {
  const plainLayer = (
    { inputs, outputs, weights, biases, weightIndex, biasIndex }: Layer,
    index: number,
  ): PlainLayer => ({
    weights: times(outputs, (output) => times(inputs, (input) => weights[weightIndex(output, input)] / 1024)),
    biases: times(outputs, (output) => biases[biasIndex(output)] / 1024 / (index === 0 ? 512 : 1024)),
  });
  return { ...network, heads: times(8, (bucket) => layersOf(network, bucket).map(plainLayer)) };
}

/** The network as docs/training.md defines it, from scratch and in floating point. `round` is for the products. */
export function plainEvaluation(
  { width, kingBuckets, scale, featureWeights, featureBiases, heads }: PlainNetwork,
  position: Position,
  round: (product: number) => number = Math.floor,
): number {
  const squares = squaresOf(position.occupied());
  const products = [position.turn, opposite(position.turn)].flatMap((viewer) => {
    const flip = (viewer ? 56 : 0) ^ (fileOf(position.kingOf(viewer)) > 3 ? 7 : 0);
    const king = (position.kingOf(viewer) ^ flip) as Square;
    const firstRow = 768 * kingBuckets[4 * rankOf(king) + fileOf(king)];
    const rows = squares.map((square) => {
      const piece = position.pieceAt(square);
      return firstRow + (colorOf(piece) === viewer ? 0 : 384) + roleOf(piece) * 64 + (square ^ flip);
    });
    const neuron = (index: number): number =>
      clamp(
        rows.reduce((sum, row) => sum + featureWeights[row * 2 * width + index], featureBiases[index]),
        0,
        255,
      );
    return times(width, (pair) => round((neuron(pair) * neuron(width + pair)) / 128));
  });
  const terms = new Int16Array(128);
  countTerms(position, terms);

  const apply = ({ weights, biases }: PlainLayer, inputs: readonly number[]): number[] =>
    biases.map((bias, output) => inputs.reduce((sum, input, i) => sum + input * weights[output][i], bias));
  const clipped = (value: number): number => clamp(value, 0, 4);
  const [first, second, output] = heads[Math.min(Math.floor((squares.length - 1) / 4), 7)];
  const sums = apply(
    first,
    [...terms, ...products].map((input) => input / 512),
  );
  const neurons = [...sums, ...sums.map((sum) => sum ** 2)].map(clipped);
  return scale * apply(output, [...neurons, ...sums, ...apply(second, neurons).map(clipped)])[0];
}
