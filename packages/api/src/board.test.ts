import { formatFen } from "@ferz/board";
import { gameHistory } from "@ferz/movegen";
import { standardGames } from "@ferz/movegen/arbitraries";
import { formatUciMove } from "@ferz/notation";
import { Chess, SQUARES } from "chess.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  applyMove,
  createInitialGameState,
  getAttackers,
  getDetailedMoves,
  getHistory,
  putPiece,
  removePiece,
  validateFen,
} from ".";

const LETTERS = { pawn: "p", knight: "n", bishop: "b", rook: "r", queen: "q", king: "k" };
const FLAGS = {
  "en-passant": "e",
  "double-step": "b",
  promotion: "p",
  "kingside-castle": "k",
  "queenside-castle": "q",
};
const ours = ({ san, color, piece, captured, flags, before, after }) =>
  [
    san,
    color[0],
    LETTERS[piece],
    LETTERS[captured],
    flags.map((flag) => FLAGS[flag]).join(""),
    before,
    after,
  ].join();
const theirs = ({ san, color, piece, captured, flags, before, after }) =>
  [san, color, piece, captured, flags.replace(/[nc]/g, ""), before, after].join();

test("moves, history and attackers agree with chess.js", () => {
  fc.assert(
    fc.property(standardGames, (game) => {
      const [start, ...stages] = gameHistory(game).slice(0, 40);
      const chess = new Chess(formatFen(start.position));
      let state = createInitialGameState(chess.fen());
      const compareMoves = () =>
        expect(getDetailedMoves(state).map(ours).sort()).toEqual(
          chess.moves({ verbose: true }).map(theirs).sort(),
        );
      compareMoves();
      for (const { lastMove } of stages)
        state = applyMove(state, chess.move(formatUciMove(lastMove)).san).state;
      compareMoves();
      expect(getHistory(state).map(ours)).toEqual(chess.history({ verbose: true }).map(theirs));
      for (const square of SQUARES) {
        expect(getAttackers(state, square).sort()).toEqual(chess.attackers(square).sort());
        expect(getAttackers(state, square, "black").sort()).toEqual(chess.attackers(square, "b").sort());
      }
    }),
    { numRuns: 6 },
  );
});

test("a capture en passant has its flags", () => {
  const state = createInitialGameState("8/2k5/8/3pP3/8/8/8/K7 w - d6 0 2");
  expect(getDetailedMoves(state, "e5").find(({ to }) => to === "d6")).toMatchObject({
    captured: "pawn",
    flags: ["capture", "en-passant", "check"],
  });
});

const CASTLES = createInitialGameState("r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 2");

test.each([
  ["h1", undefined, "r3k2r/8/8/3pP3/8/8/8/R3K3 w Qkq d6 0 2"],
  ["d5", undefined, "r3k2r/8/8/4P3/8/8/8/R3K2R w KQkq - 0 2"],
  ["a8", { color: "black", type: "queen" }, "q3k2r/8/8/3pP3/8/8/8/R3K2R w KQk d6 0 2"],
  ["f1", { color: "white", type: "king" }, "r3k2r/8/8/3pP3/8/8/8/R4K1R w kq d6 0 2"],
  ["e1", { color: "white", type: "king" }, CASTLES.fen],
  ["e1", undefined, "White has 0 kings, expected 1"],
  ["e8", { color: "white", type: "king" }, "Black has 0 kings, expected 1"],
  ["b8", { color: "white", type: "pawn" }, "a pawn stands on b8, on a back rank"],
  ["e7", { color: "white", type: "rook" }, "Black is in check, but it is not Black's move"],
  ["e9", undefined, "e9 is not a square"],
  ["e4", { color: "w", type: "q" }, 'a piece must look like { color: "white", type: "queen" }'],
])("%s set to %j gives %s", (square, piece, expected) => {
  const { state, error } = piece ? putPiece(CASTLES, square, piece) : removePiece(CASTLES, square);
  expect([error ?? state.fen, state === CASTLES]).toEqual([expected, error !== undefined]);
});

test("validating a FEN never throws", () => {
  expect(validateFen(CASTLES.fen)).toEqual({ ok: true });
  fc.assert(fc.property(fc.jsonValue(), (value) => validateFen(value).error.length > 0));
});
