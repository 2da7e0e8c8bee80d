import { formatFen, startPosition } from "@ferz/board";
import { isLegal, legalMoves } from "@ferz/movegen";
import { anyGames, gameAt, KIWIPETE, standardGames } from "@ferz/movegen/arbitraries";
import { Chess } from "chess.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeSanError, formatSan, formatUciMove, parseSan } from ".";

const read = (fen, text) => {
  const move = parseSan(gameAt(fen).position, text);
  return move.ok ? formatUciMove(move.value) : describeSanError(move.error);
};

const START = formatFen(startPosition());
const PROMOTION = "1n5k/P7/8/8/8/8/8/K7 w - - 0 1";
const EN_PASSANT = "7k/8/8/3pP3/8/8/8/K7 w - d6 0 2";
const PAWN_OR_BISHOP = "7k/8/8/8/8/2p5/1P1B4/K7 w - - 0 1";
const THREE_QUEENS = "6k1/8/8/8/Q2Q4/8/8/Q6K w - - 0 1";

test("every legal move reads back from its SAN and its UCI text", () => {
  fc.assert(
    fc.property(anyGames, ({ position }) => {
      for (const move of legalMoves(position)) {
        expect(parseSan(position, formatSan(position, move))).toEqual({ ok: true, value: move });
        expect(parseSan(position, formatUciMove(move, true))).toEqual({ ok: true, value: move });
      }
    }),
  );
});

test("SAN is written as chess.js writes it", () => {
  fc.assert(
    fc.property(standardGames, ({ position }) => {
      const ours = legalMoves(position).map((move) => formatSan(position, move));
      expect(ours.sort()).toEqual(new Chess(formatFen(position)).moves().sort());
    }),
  );
});

test("any text gives a legal move or an error", () => {
  const { position } = gameAt(KIWIPETE);
  const nearMoves = fc.string({ unit: fc.constantFrom(..."NBRQKPbnabcdefgh12345678x=-O0+"), maxLength: 6 });
  fc.assert(
    fc.property(fc.oneof(nearMoves, fc.string({ unit: "binary" })), (text) => {
      const move = parseSan(position, text);
      expect(move.ok ? isLegal(position, move.value) : describeSanError(move.error)).toBeTruthy();
    }),
    { numRuns: 3000 },
  );
});

test.each([
  [START, ["Nf3", "nf3", "NF3", "Ngf3", "Ng1-f3", "g1f3", "G1F3", "g1-f3", "♘f3", "Nf3!?", " Nf3+ "], "g1f3"],
  [START, ["b4", "B4", "Pb4", "b2b4", "B2B4"], "b2b4"],
  [KIWIPETE, ["O-O", "0-0", "o-o", "OO", "O–O", "e1g1", "e1h1"], "e1g1"],
  [KIWIPETE, ["O-O-O", "0-0-0+"], "e1c1"],
  [KIWIPETE, ["Bxa6", "Ba6", "B:a6"], "e2a6"],
  [KIWIPETE, ["bb5"], "e2b5"],
  [PROMOTION, ["axb8=N", "axb8N", "ab8n", "axb8(N)", "a7b8n"], "a7b8n"],
  [EN_PASSANT, ["exd6", "exd6 e.p.", "exd6ep", "e×d6", "Exd6", "ed6"], "e5d6"],
  [PAWN_OR_BISHOP, ["bxc3"], "b2c3"],
  [PAWN_OR_BISHOP, ["Bxc3"], "d2c3"],
  [THREE_QUEENS, ["Qa4d1"], "a4d1"],
])("in %s, %j mean %s", (fen, texts, uci) => {
  expect(texts.map((text) => read(fen, text))).toEqual(texts.map(() => uci));
});

test.each([
  [THREE_QUEENS, "Qad1", "Qad1 is ambiguous: it could be Q1d1 or Qa4d1"],
  [PROMOTION, "a8", "a8 must name the piece to promote to"],
  [PROMOTION, "b8=Q", "b8=Q is not a legal move"],
  [EN_PASSANT, "d6", "d6 is not a legal move"],
  [START, "O-O", "O-O is not a legal move"],
  [START, "e4=Q", "e4=Q is not a legal move"],
  [START, "--", "-- passes the turn, which the rules do not allow"],
  [START, "f9", '"f9" is not a move'],
])("in %s, %s is refused", (fen, text, message) => {
  expect(read(fen, text)).toBe(message);
});

test("a pinned piece is no rival", () => {
  expect(read("4r2k/8/8/8/8/8/4N3/1N2K3 w - - 0 1", "Nc3")).toBe("b1c3");
});

test.each(["Cc3", "Dxe5", "DXE5", "Fxe5", "Hh3", "Sf3"])(
  "the capital of %s is not taken for a file",
  (text) => {
    expect(read("4k3/8/8/4p3/3P1P2/8/2P4P/4K3 w", text)).toMatch(/does not start with K, Q, R, B or N/);
  },
);
