import { readFileSync } from "node:fs";
import { Position, parseFen, Undo } from "@ferz/board";
import { legalMoves } from "@ferz/movegen";
import { anyGames } from "@ferz/movegen/arbitraries";
import { attachMemory, clamp, unwrap } from "@ferz/types";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeNetwork, encodeNetwork, unpackNetwork } from "../network-file";
import { plainEvaluation, plainNetwork } from "../testing";
import { Evaluator, KNOWN_WIN, network } from ".";
import { isWrongBishopDraw } from "./fortress";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

function attach(file) {
  const weights = unwrap(decodeNetwork(file));
  attachMemory(unpackNetwork(file).buffer);
  network.attach(0);
  return weights;
}

const FENS = [
  "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
  "2r3k1/5ppp/8/8/3n4/8/PP3PPP/1K1R4 b - - 0 1",
  "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
];

test.each([
  [1, [114, -38, -8]],
  [3, [39, 63, 45]],
])("a network of version %i gives the scores that it always gave, but for rounding", (version, scores) => {
  attach(read(`fixtures/v${version}.nnue`));
  for (const [index, fen] of FENS.entries()) {
    const [evaluator, position] = [new Evaluator(), unwrap(parseFen(fen))];
    evaluator.reset(position);
    expect(Math.abs(evaluator.evaluate(position) - scores[index])).toBeLessThanOrEqual(1);
  }
});

/** Each bucket has the weights of the fixture's one, shifted along. */
function withKingBuckets() {
  const { width, scale, featureWeights, featureBiases, heads } = unwrap(
    decodeNetwork(read("fixtures/v3.nnue")),
  );
  const kingBuckets = Array.from({ length: 32 }, (_, square) => square % 3);
  const weights = Int16Array.from({ length: 3 * featureWeights.length }, (_, index) =>
    featureWeights.at((index + Math.floor(index / featureWeights.length)) % featureWeights.length),
  );
  return encodeNetwork({ width, scale, kingBuckets, featureWeights: weights, featureBiases, heads });
}

test.each([
  ["the shipped network", read("ferz.nnue")],
  ["one with king buckets", withKingBuckets()],
])("however a line is walked and whenever it is evaluated, %s sees the board as it is", (_, file) => {
  const weights = plainNetwork(attach(file));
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
        if (Math.abs(score) < KNOWN_WIN && !isWrongBishopDraw(position))
          expect(
            Math.abs(score - clamp(plainEvaluation(weights, position), 1 - KNOWN_WIN, KNOWN_WIN - 1)),
          ).toBeLessThan(4);
      }
    }),
    { numRuns: 20 },
  );
});
