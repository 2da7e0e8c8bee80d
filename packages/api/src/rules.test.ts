import { formatFen } from "@ferz/board";
import { gameHistory } from "@ferz/movegen";
import { anyGames, KIWIPETE, standardGames } from "@ferz/movegen/arbitraries";
import { formatUciMove } from "@ferz/notation";
import { Chess } from "chess.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  applyMove,
  canMate,
  createInitialGameState,
  fromPgn,
  getBitboards,
  getDrawReason,
  getGameStatus,
  getLegalMoves,
  isCheck,
  toPgn,
} from ".";

function after(moves, state = createInitialGameState()) {
  for (const move of moves.split(" ")) {
    const result = applyMove(state, move);
    expect(result.error).toBeUndefined();
    state = result.state;
  }
  return state;
}

const movesOf = (game) =>
  gameHistory(game)
    .slice(1)
    .map((stage) => formatUciMove(stage.lastMove, true));
const startOf = (game) => createInitialGameState(formatFen(gameHistory(game)[0].position));

test("a move makes a new state and leaves the old one alone", () => {
  const start = createInitialGameState();
  const { state } = applyMove(start, { from: "e2", to: "e4" });
  expect(state).toMatchObject({ turn: "black", lastMove: { from: "e2", to: "e4", san: "e4", uci: "e2e4" } });
  expect([state.board.e2, state.board.e4]).toEqual([undefined, { color: "white", type: "pawn" }]);
  expect(state.previous).toBe(start);
  expect(start).toEqual(createInitialGameState());
  expect([state, state.board, state.board.e4, state.lastMove].every(Object.isFrozen)).toBe(true);
});

test("positions, moves and statuses agree with chess.js all through a game", () => {
  fc.assert(
    fc.property(standardGames, (game) => {
      let state = startOf(game);
      const chess = new Chess(state.fen);
      for (const text of movesOf(game)) {
        state = applyMove(state, text).state;
        expect(chess.move(state.lastMove.uci).san).toBe(state.lastMove.san);
        expect(state.fen).toBe(chess.fen());
        expect(getDrawReason(state) !== undefined).toBe(chess.isDraw() && !chess.isCheckmate());
      }
      const routes = (moves) => moves.map(({ from, to }) => from + to).sort();
      expect(routes(getLegalMoves(state))).toEqual(routes(chess.moves({ verbose: true })));
    }),
    { numRuns: 12 },
  );
});

test("every legal move applies, and every game survives PGN", () => {
  fc.assert(
    fc.property(anyGames, (game) => {
      const state = movesOf(game).reduce((before, move) => applyMove(before, move).state, startOf(game));
      for (const move of getLegalMoves(state))
        expect(applyMove(state, move).state.lastMove).toMatchObject(move);
      expect(fromPgn(toPgn(state))[0].state).toEqual(state);
    }),
    { numRuns: 12 },
  );
});

test("castling is two squares, but onto the rook in Chess960", () => {
  const kingTargets = (state) =>
    getLegalMoves(state, "e1")
      .map((move) => move.to)
      .sort();
  expect(kingTargets(createInitialGameState(KIWIPETE))).toEqual(["c1", "d1", "f1", "g1"]);
  expect(kingTargets(createInitialGameState(KIWIPETE, { chess960: true }))).toEqual(["a1", "d1", "f1", "h1"]);
});

test("a promotion must be named, and is ignored where it means nothing", () => {
  const state = createInitialGameState("7k/P7/8/8/8/8/8/K7 w - - 0 1");
  expect(applyMove(state, { from: "a7", to: "a8" }).error).toBe("a7a8 must name the piece to promote to");
  expect(applyMove(state, { from: "a7", to: "a8", promotion: "knight" }).state.board.a8.type).toBe("knight");
  expect(applyMove(state, { from: "a7", to: "a8", promotion: "king" }).error).toBeDefined();
  expect(applyMove(state, { from: "a1", to: "b1", promotion: "queen" }).error).toBeUndefined();
});

test("whatever is not a legal move is an error and changes nothing", () => {
  const state = createInitialGameState();
  for (const move of [
    "e5",
    "",
    "Ke2",
    { from: "e2", to: "e5" },
    { from: "", to: "e4" },
    { to: "e4" },
    null,
    undefined,
    4,
  ]) {
    expect(applyMove(state, move)).toEqual({ state, error: expect.any(String) });
  }
  expect(() => createInitialGameState("8/8/8/3k4/8/8/P7/8 w - - 0 1")).toThrow(
    /Invalid FEN: White has 0 kings/,
  );
});

test.each([
  ["7k/8/6K1/8/8/8/8/R7 w - - 0 1", "Rh1", "check", undefined],
  ["7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8", "checkmate", undefined],
  ["7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2", "draw", "fifty-moves"],
  ["7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", "stalemate", "stalemate"],
  ["7k/8/8/8/8/8/r7/KN6 w - - 0 1", "Kxa2", "draw", "insufficient-material"],
  [undefined, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "draw", "threefold-repetition"],
  [undefined, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4", "active", undefined],
])("from %s, %s is %s", (fen, moves, status, reason) => {
  const state = after(moves, createInitialGameState(fen));
  expect([getGameStatus(state), getDrawReason(state)]).toEqual([status, reason]);
});

test("bitboards count from a1", () => {
  const { white, knight, king } = getBitboards(createInitialGameState());
  expect([white & knight, king]).toEqual([0x42n, 0x1000000000000010n]);
});

test("PGN keeps tags and results, and a bad game spoils no other", () => {
  const resigned = toPgn(after("e4 e5"), { White: 'A "B"', Result: "0-1" });
  const [first, second, third] = fromPgn(
    `${resigned}1. e5 *\n${toPgn(after("f3 e5 g4 Qh4"), { Result: "*" })}`,
  );
  expect(first.tags).toMatchObject({ White: 'A "B"', Result: "0-1" });
  expect(second).toEqual({ error: "line 11: game 2: move 1: e5 is not a legal move" });
  expect([third.tags.Result, third.state.lastMove.san]).toEqual(["0-1", "Qh4#"]);
});

test("a check is told in a position that may be claimed as a draw", () => {
  const before = createInitialGameState("7k/8/8/8/8/8/8/KR6 w - - 99 80");
  const { state } = applyMove(before, "Rh1+");
  expect([getGameStatus(state), isCheck(state), isCheck(before)]).toEqual(["draw", true, false]);
  expect([canMate(state, "white"), canMate(state, "black")]).toEqual([true, false]);
});
