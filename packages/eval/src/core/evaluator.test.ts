import { readFileSync } from "node:fs";
import { Position, Undo } from "@ferz/board";
import { legalMoves } from "@ferz/movegen";
import { anyGames } from "@ferz/movegen/arbitraries";
import {
  ALL_SQUARES,
  attachMemory,
  clamp,
  colorOf,
  fileOf,
  NO_PIECE,
  opposite,
  roleOf,
  unwrap,
} from "@ferz/types";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeNetwork, NETWORK_HEADER_BYTES } from "../network-file";
import { Evaluator, KNOWN_WIN, network } from ".";

const file = new Uint8Array(readFileSync(new URL("../../ferz.nnue", import.meta.url)));
const { width, featureWeights, featureBiases, outputWeights, outputBiases } = unwrap(decodeNetwork(file));
attachMemory(file.buffer);
network.attach(NETWORK_HEADER_BYTES, width);

/** The network as docs/training.md defines it, from scratch and in floating point. */
function plainEvaluation(position) {
  const squares = ALL_SQUARES.filter((square) => position.pieceAt(square) !== NO_PIECE);
  const bucket = Math.floor((squares.length - 1) / 4);
  let output = outputBiases[bucket] / 255 / 64;
  for (const [side, viewer] of [position.turn, opposite(position.turn)].entries()) {
    const flip = (viewer ? 56 : 0) ^ (fileOf(position.kingOf(viewer)) > 3 ? 7 : 0);
    const rows = squares.map((square) => {
      const piece = position.pieceAt(square);
      return (colorOf(piece) === viewer ? 0 : 384) + roleOf(piece) * 64 + (square ^ flip);
    });
    for (let neuron = 0; neuron < width; neuron++) {
      const sum = rows.reduce(
        (total, row) => total + featureWeights[row * width + neuron],
        featureBiases[neuron],
      );
      output += (clamp(sum / 255, 0, 1) ** 2 * outputWeights[(2 * bucket + side) * width + neuron]) / 64;
    }
  }
  return clamp(400 * output, 1 - KNOWN_WIN, KNOWN_WIN - 1);
}

test("however a line is walked and whenever it is evaluated, the network sees the board as it is", () => {
  const evaluator = new Evaluator();
  const steps = fc.array(fc.record({ choice: fc.nat(), back: fc.nat(4), look: fc.boolean() }), {
    minLength: 40,
    maxLength: 60,
  });
  fc.assert(
    fc.property(anyGames, steps, (game, walk) => {
      const position = new Position();
      const line = [];
      position.copyFrom(game.position);
      evaluator.reset(position);
      for (const { choice, back, look } of walk) {
        const moves = legalMoves(position);
        if (line.length > 0 && (back === 0 || moves.length === 0)) {
          evaluator.pop();
          position.unmake(line.pop());
        } else if (moves.length > 0) {
          line.push(new Undo());
          position.make(moves[choice % moves.length], line.at(-1));
          evaluator.push(line.at(-1));
        }
        const score = look ? evaluator.evaluate(position) : KNOWN_WIN;
        if (Math.abs(score) < KNOWN_WIN)
          expect(Math.abs(score - plainEvaluation(position))).toBeLessThan(1.1);
      }
    }),
  );
});
