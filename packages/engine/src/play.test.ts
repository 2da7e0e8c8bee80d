// The evaluation and the search together, as WebAssembly plays them.
import { formatFen, START_FEN } from "@ferz/board";
import { isCheckmate, isLegal, legalMoves, outcomeOf, play } from "@ferz/movegen";
import { anyGames, gameAt, KIWIPETE, moveNamed, standardGames } from "@ferz/movegen/arbitraries";
import { isMate, mateIn, pliesToMate } from "@ferz/types";
import fc from "fast-check";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { startEngine } from ".";

const engine = startEngine();
beforeEach(() => engine.clear());
afterAll(() => engine.dispose());

const search = async (game, limits, more) => (await engine.search({ game, limits, ...more })).report;
const bestLine = async (game, limits) => (await search(game, limits)).lines[0];

function withColorsSwapped(fen) {
  const swap = (text) =>
    text.replace(/[a-z]/gi, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase()));
  const [board, turn, castling] = fen.split(" ");
  return `${swap(board).split("/").reverse().join("/")} ${turn === "w" ? "b" : "w"} ${swap(castling)}`;
}

describe("the scale and the sign", () => {
  test.each(["w", "b"])("a pawn up reads about 100 with %s to move", async (turn) => {
    const scores = [];
    for (let file = 0; file < 8; file++) {
      const pawns = `${"p".repeat(file)}1${"p".repeat(7 - file)}`;
      scores.push(
        (await bestLine(gameAt(`rnbqkbnr/${pawns}/8/8/8/8/PPPPPPPP/RNBQKBNR ${turn} KQkq`), { depth: 8 }))
          .score,
      );
    }
    const forWhite = (scores.reduce((sum, score) => sum + score) / 8) * (turn === "w" ? 1 : -1);
    expect(forWhite).toBeGreaterThan(50);
    expect(forWhite).toBeLessThan(170);
  });

  test("mirrored positions evaluate alike", async () => {
    await fc.assert(
      fc.asyncProperty(standardGames, async ({ position }) => {
        const mirrored = gameAt(withColorsSwapped(formatFen(position))).position;
        expect(await engine.evaluate(mirrored)).toBe(await engine.evaluate(position));
      }),
    );
  });

  test("and search alike", async () => {
    const { score } = await bestLine(gameAt(KIWIPETE), { depth: 10 });
    const mirrored = await bestLine(gameAt(withColorsSwapped(KIWIPETE)), { depth: 10 });
    expect(Math.abs(score - mirrored.score)).toBeLessThan(60);
  });
});

test("a queen sacrifice that mates by checks is found early, as in Lasker against Thomas, 1912", async () => {
  const game = gameAt("rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ");
  expect((await bestLine(game, { nodes: 50_000 })).moves[0]).toBe(moveNamed(game.position, "h5h7"));
});

describe("draws", () => {
  test("a mate on the hundredth half-move beats the fifty-move rule", async () => {
    expect((await bestLine(gameAt("7k/8/6K1/8/8/8/8/R7 w - - 99 80"), { depth: 3 })).score).toBe(mateIn(1));
    expect(Math.abs((await bestLine(gameAt("7k/8/5K2/8/8/8/8/R7 w - - 99 80"), { depth: 6 })).score)).toBe(0);
  });

  test("the losing side repeats a position that the game has seen twice", async () => {
    const game = gameAt("6nk/8/8/8/8/8/2Q5/K1R5 w", "a1a2 g8h6 a2a1 h6g8 a1a2 g8h6 a2a1");
    const { score, moves } = await bestLine(game, { depth: 6 });
    expect([Math.abs(score), moves]).toEqual([0, [moveNamed(game.position, "h6g8")]]);
  });

  test("but one seen once is no draw yet", async () => {
    const game = gameAt("6nk/8/8/8/8/8/2Q5/K1R5 w", "a1a2 g8h6 a2a1");
    expect((await bestLine(game, { depth: 6 })).score).toBeLessThan(-500);
  });
});

test("every line is legal, ends at a draw or mate, and reaches the mate it claims", async () => {
  const mates = fc
    .constantFrom(
      "7k/8/5K2/8/8/8/8/R7 w",
      "8/8/8/4k3/8/8/8/KQR5 b",
      "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq",
    )
    .map((fen) => gameAt(fen));
  let matesSeen = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(anyGames, mates),
      fc.nat(40_000),
      fc.integer({ min: 1, max: 4 }),
      async (game, nodes, lines) => {
        const reports = [];
        await engine.search(
          { game, limits: { nodes }, lines },
          { onReport: (report) => reports.push(report) },
        );
        for (const { score, bound, moves } of reports.flatMap((report) => report.lines)) {
          const end = moves.reduce((stage, move) => {
            expect(isLegal(stage.position, move)).toBe(true);
            if (stage !== game) expect(outcomeOf(stage)).toBeUndefined();
            return play(stage, move);
          }, game);
          if (!isMate(score) || bound !== "exact") continue;
          expect([moves.length, isCheckmate(end.position)]).toEqual([pliesToMate(score), true]);
          matesSeen++;
        }
      },
    ),
    { numRuns: 60 },
  );
  expect(matesSeen).toBeGreaterThan(100);
});

test("several lines begin with different moves, best first, and keep to the moves allowed", async () => {
  const game = gameAt(START_FEN);
  const searchMoves = legalMoves(game.position).slice(0, 3);
  const { lines } = await search(game, { depth: 6 }, { lines: 5, searchMoves });
  expect(lines.map(({ moves }) => moves[0]).sort()).toEqual(searchMoves.toSorted());
  expect(lines).toEqual(lines.toSorted((a, b) => b.score - a.score));
});

test("finds the king's only winning path in Fine's pawn ending", async () => {
  const game = gameAt("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w");
  expect((await bestLine(game, { nodes: 500_000 })).moves[0]).toBe(moveNamed(game.position, "a1b1"));
});

test.each([
  ["a queen", "8/8/8/4k3/8/8/8/KQ6 w"],
  ["a rook", "8/8/8/4k3/8/8/8/KR6 w"],
  ["two bishops", "8/8/8/4k3/8/8/8/KBB5 w"],
  ["bishop and knight", "8/8/8/4k3/8/8/8/KBN5 w"],
])("mates a bare king with %s", async (_, fen) => {
  let game = gameAt(fen);
  while (!outcomeOf(game)) game = play(game, (await bestLine(game, { nodes: 60_000 })).moves[0]);
  expect(outcomeOf(game).kind).toBe("checkmate");
});
