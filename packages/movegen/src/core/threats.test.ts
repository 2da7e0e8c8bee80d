import { ALL_SQUARES, contains, EMPTY, Role } from "@ferz/types";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGames } from "../arbitraries";
import { exchangeValue } from "./exchange";
import { threatenedSquares } from "./king-safety";
import { Threats } from "./threats";

const PIECES = [Role.Knight, Role.Bishop, Role.Rook, Role.Queen];

function isUnsafe(position, square, role) {
  const occupied = position.occupied() ^ position.pieces(position.turn, Role.King);
  const attackers = position.attackers(square, occupied) & position.theirs();
  return [Role.Pawn, ...PIECES].some(
    (other) => exchangeValue(other) < exchangeValue(role) && (attackers & position.byRole(other)) !== EMPTY,
  );
}

const squaresOf = (set) => ALL_SQUARES.filter((square) => contains(set, square));

test("a square is unsafe for a piece exactly when a cheaper enemy attacks it", () => {
  fc.assert(
    fc.property(anyGames, ({ position }) => {
      const threats = new Threats();
      threats.survey(position);
      expect(threats.all).toBe(threatenedSquares(position));
      for (const role of PIECES)
        expect(squaresOf(threats.unsafeFor(role))).toEqual(
          ALL_SQUARES.filter((square) => isUnsafe(position, square, role)),
        );
    }),
  );
});
