// For tests.
import type { Position } from "@ferz/board";
import { clamp, colorOf, fileOf, opposite, rankOf, roleOf, type Square, squaresOf } from "@ferz/types";
import type { Network } from "./network";

/** The network as docs/training.md defines it, from scratch and in floating point. */
export function plainEvaluation(network: Network, position: Position): number {
  const { width, kingBuckets, scale, featureWeights, featureBiases, outputWeights, outputBiases } = network;
  const squares = squaresOf(position.occupied());
  const bucket = Math.min(Math.floor((squares.length - 1) / 4), 7);
  let output = outputBiases[bucket] / 255 / 64;
  for (const [side, viewer] of [position.turn, opposite(position.turn)].entries()) {
    const flip = (viewer ? 56 : 0) ^ (fileOf(position.kingOf(viewer)) > 3 ? 7 : 0);
    const king = (position.kingOf(viewer) ^ flip) as Square;
    const firstRow = 768 * kingBuckets[4 * rankOf(king) + fileOf(king)];
    const rows = squares.map((square) => {
      const piece = position.pieceAt(square);
      return firstRow + (colorOf(piece) === viewer ? 0 : 384) + roleOf(piece) * 64 + (square ^ flip);
    });
    for (let neuron = 0; neuron < width; neuron++) {
      const sum = rows.reduce(
        (total, row) => total + featureWeights[row * width + neuron],
        featureBiases[neuron],
      );
      output += (clamp(sum / 255, 0, 1) ** 2 * outputWeights[(2 * bucket + side) * width + neuron]) / 64;
    }
  }
  return scale * output;
}
