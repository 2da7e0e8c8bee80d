import { formatFen, Position, parseFen, Undo } from "@ferz/board";
import {
  castledKing,
  destination,
  kindOf,
  MoveKind,
  origin,
  promotedRole,
  roleLetter,
  squareName,
  unwrap,
} from "@ferz/types";
import { Chess } from "chess.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { countLegalMoves, isLegal, legalMoves, Moves, positionAfter } from ".";
import { anyGames, gameAt, standardGames } from "./arbitraries";

const ascending = (moves) => moves.toSorted((a, b) => a - b);

function copyOf(position) {
  const copy = new Position();
  copy.copyFrom(position);
  return copy;
}

function longAlgebraic(move) {
  const to = kindOf(move) === MoveKind.Castle ? castledKing(move) : destination(move);
  return (
    squareName(origin(move)) +
    squareName(to) +
    (kindOf(move) === MoveKind.Promotion ? roleLetter(promotedRole(move)) : "")
  );
}

test("the legal moves, and where they lead, are those of chess.js", () => {
  fc.assert(
    fc.property(standardGames, ({ position }) => {
      const ours = legalMoves(position).map((move) => [
        longAlgebraic(move),
        formatFen(positionAfter(position, move)),
      ]);
      const theirs = new Chess(formatFen(position))
        .moves({ verbose: true })
        .map(({ lan, after }) => [lan, after]);
      expect(ours.sort()).toEqual(theirs.sort());
    }),
  );
});

test("unmake restores the position", () => {
  fc.assert(
    fc.property(anyGames, ({ position }) => {
      const scratch = copyOf(position);
      const undo = new Undo();
      for (const move of legalMoves(position)) {
        scratch.make(move, undo);
        scratch.unmake(undo);
        expect(scratch).toEqual(position);
      }
    }),
    { numRuns: 50 },
  );
});

test("FEN round-trips, and so the incremental key, checks and pins equal recomputed ones", () => {
  fc.assert(
    fc.property(anyGames, fc.constantFrom("x-fen", "shredder"), ({ position }, dialect) => {
      for (const move of legalMoves(position)) {
        const next = positionAfter(position, move);
        expect(unwrap(parseFen(formatFen(next, dialect), { chess960: true }))).toEqual(next);
      }
    }),
    { numRuns: 50 },
  );
});

test("noisy and quiet moves divide the legal ones, and counting agrees", () => {
  fc.assert(
    fc.property(anyGames, ({ position }) => {
      const all = ascending(legalMoves(position));
      expect(ascending(legalMoves(position, Moves.Quiet))).toEqual(
        all.filter((move) => position.isQuiet(move)),
      );
      expect(ascending(legalMoves(position, Moves.Noisy))).toEqual(
        all.filter((move) => !position.isQuiet(move)),
      );
      expect(countLegalMoves(position)).toBe(all.length);
    }),
  );
});

test("of all sixteen-bit numbers, only the generated moves are legal", () => {
  const everyNumber = [...Array(1 << 16).keys()];
  fc.assert(
    fc.property(anyGames, ({ position }) => {
      expect(everyNumber.filter((move) => isLegal(position, move))).toEqual(ascending(legalMoves(position)));
    }),
    {
      numRuns: 40,
      examples: [
        "r3k2r/8/8/8/3pP3/8/1p6/R3K2R b KQkq e3",
        "4k3/8/8/8/8/8/8/qR2K2R w HB",
        "4k3/8/8/8/8/8/5r2/R3K2R w KQ",
      ].map((fen) => [gameAt(fen)]),
    },
  );
});

test("finds all 218 moves of the richest position", () => {
  expect(legalMoves(gameAt("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w").position)).toHaveLength(218);
});
