import { contains, kindOf, MoveKind, origin, Role } from "@ferz/types";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGames, gameAt } from "../arbitraries";
import { legalMoves, positionAfter } from "../moves";
import { Checks } from "./checks";
import { generateLikelyChecks, Moves } from "./generate";
import { MoveList } from "./move-sink";

// A knight, a pawn, a rook and a king that each uncover a check, which random games seldom offer.
const examples = [
  "4k3/8/8/8/4N3/8/8/K3R3 w",
  "7k/8/8/8/8/8/1P6/B1K5 w",
  "7k/8/8/8/3R4/8/8/Q1K5 w",
  "4k3/8/8/8/8/8/4K3/4R3 w",
].map((fen) => [gameAt(fen)]);

function survey(position) {
  const checks = new Checks();
  checks.survey(position);
  return checks;
}

const normalMoves = (position, wanted) =>
  legalMoves(position, wanted).filter((move) => kindOf(move) === MoveKind.Normal);

test("a normal move is taken for a check exactly when it gives one", () => {
  fc.assert(
    fc.property(anyGames, ({ position }) => {
      const checks = survey(position);
      const moves = normalMoves(position, Moves.All);
      expect(moves.filter((move) => checks.includes(position, move))).toEqual(
        moves.filter((move) => positionAfter(position, move).inCheck()),
      );
    }),
    { examples },
  );
});

test("the likely checks are legal and quiet, come once each, and miss only those of kings and pinned pieces", () => {
  fc.assert(
    fc.property(anyGames, ({ position }) => {
      const list = new MoveList();
      generateLikelyChecks(position, survey(position), list);
      const likely = [...list.moves.subarray(0, list.length)];
      const quiets = position.inCheck() ? [] : normalMoves(position, Moves.Quiet);
      expect(likely.toSorted()).toEqual(quiets.filter((move) => likely.includes(move)).toSorted());

      const missed = quiets.filter(
        (move) => !likely.includes(move) && positionAfter(position, move).inCheck(),
      );
      const isExcused = (from) => position.roleAt(from) === Role.King || contains(position.pinned, from);
      expect(missed.filter((move) => !isExcused(origin(move)))).toEqual([]);
    }),
    { examples },
  );
});
