import { chess960Fen, parseFen, Undo } from "@ferz/board";
import { isLegal, legalMoves } from "@ferz/movegen";
import { Color, MATE, Random, unwrap } from "@ferz/types";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GameResult, NO_LABEL, stepLabel, stepMove, wasPlayed } from "./core/step";
import { EngineGame } from "./engine-game";

/** A made-up engine, whose score tells which move it was for. */
const scoreFor = (move) => move % 97;
const candidatesIn = (position) =>
  legalMoves(position)
    .slice(-3)
    .map((move) => ({ move, score: scoreFor(move), isCalm: move % 2 === 0 }));

test("every game ends, is legal, and labels calm moves for the side that replies", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const playout = new EngineGame(new Random(BigInt(seed)), 3, true);
      let game = playout.answer(candidatesIn(playout.position));
      while (!game) game = playout.answer(candidatesIn(playout.position));

      const position = unwrap(parseFen(chess960Fen(game.start)));
      for (const step of game.steps) {
        const move = stepMove(step);
        expect(isLegal(position, move)).toBe(true);
        if (stepLabel(step) !== NO_LABEL)
          expect([move % 2, stepLabel(step)]).toEqual([0, 0 - scoreFor(move)]);
        if (wasPlayed(step)) position.make(move, new Undo());
      }
      expect(position.key).toBe(playout.position.key);
    }),
    { numRuns: 15 },
  );
});

test("a mate score ends the game in favour of the side that mates, and is no label", () => {
  for (let seed = 0n; seed < 10n; seed++) {
    const playout = new EngineGame(new Random(seed), 1, false);
    const game = playout.answer([{ move: legalMoves(playout.position)[0], score: -MATE, isCalm: true }]);
    expect(game.result).toBe(
      playout.position.turn === Color.White ? GameResult.BlackWins : GameResult.WhiteWins,
    );
    expect(new Set([...game.steps].map(stepLabel))).toEqual(new Set([NO_LABEL]));
  }
});
