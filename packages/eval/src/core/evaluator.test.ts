import { readFileSync } from "node:fs";
import { Position, parseFen, Undo } from "@ferz/board";
import { legalMoves } from "@ferz/movegen";
import { anyGames } from "@ferz/movegen/arbitraries";
import { attachMemory, clamp, unwrap } from "@ferz/types";
import fc from "fast-check";
import { expect, test } from "vitest";
import { networkBytes } from "../network";
import { decodeNetwork, unpackNetwork } from "../network-file";
import { plainEvaluation } from "../testing";
import { Evaluator, KNOWN_WIN, network } from ".";
import { isWrongBishopDraw } from "./fortress";

function attach(path) {
  const file = readFileSync(new URL(`../../${path}`, import.meta.url));
  const weights = unwrap(decodeNetwork(file));
  const memory = new Uint8Array(networkBytes(weights));
  unpackNetwork(file, memory);
  attachMemory(memory.buffer);
  network.attach(0);
  return weights;
}

test.each([
  ["r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 114],
  ["2r3k1/5ppp/8/8/3n4/8/PP3PPP/1K1R4 b - - 0 1", -38],
  ["8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", -8],
])("a version 1 network gives %s the score that it always gave", (fen, score) => {
  attach("fixtures/v1.nnue");
  const [evaluator, position] = [new Evaluator(), unwrap(parseFen(fen))];
  evaluator.reset(position);
  expect(evaluator.evaluate(position)).toBe(score);
});

test("however a line is walked and whenever it is evaluated, the network sees the board as it is", () => {
  const weights = attach("ferz.nnue");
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
          ).toBeLessThan(1.1);
      }
    }),
    { numRuns: 50 },
  );
});
