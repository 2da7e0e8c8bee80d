import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGames, gameAt } from "../arbitraries";
import { legalMoves, positionAfter } from "../moves";
import { generate, Moves } from "./generate";
import { MoveList } from "./move-sink";
import { takeSimpleMoves } from "./replies";

// A double step beside a pawn, a pin that a move makes or breaks, and castling that one blocks or frees.
const examples = [
  "7k/8/8/8/3p4/8/4P3/K7 w",
  "4k3/4r3/8/8/4N3/8/8/K2RR3 w",
  "r3k2r/8/8/8/2B5/8/8/1R2K1N1 w kq",
  "rN2k3/8/8/8/8/8/8/4K3 w q",
].map((fen) => [gameAt(fen)]);

function takeFrom(position) {
  const list = new MoveList();
  generate(position, Moves.All, list);
  const replies = takeSimpleMoves(position, list);
  return { replies, taken: legalMoves(position).filter((move) => !list.includes(move)) };
}

test("the replies to simple moves are those found by making them", () => {
  fc.assert(
    fc.property(anyGames, ({ position }) => {
      const { replies, taken } = takeFrom(position);
      expect(replies).toBe(taken.flatMap((move) => legalMoves(positionAfter(position, move))).length);
    }),
    { examples },
  );
});

test("most opening moves are simple", () => {
  const { position } = gameAt("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq");
  expect(takeFrom(position).taken).toHaveLength(20);
});
