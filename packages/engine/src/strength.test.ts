import { legalMoves, outcomeOf, play } from "@ferz/movegen";
import { gameAt, KIWIPETE } from "@ferz/movegen/arbitraries";
import { Random } from "@ferz/types";
import { afterAll, expect, test } from "vitest";
import { limitedTo, MAX_ELO, MIN_ELO, startEngine } from ".";
import { levelAt } from "./levels";

const engine = startEngine();
afterAll(() => engine.dispose());

function seeded(seed) {
  const random = new Random(BigInt(seed));
  return () => random.below(2 ** 30) / 2 ** 30;
}

const firstMove = async (search) => (await search).report.lines[0].moves[0];

test("a higher rating never sees less or has a higher temperature", () => {
  for (let elo = MIN_ELO; elo < MAX_ELO; elo += 10) {
    const [lower, higher] = [levelAt(elo), levelAt(elo + 10)];
    expect(higher.nodes).toBeGreaterThanOrEqual(lower.nodes);
    expect(higher.attention).toBeGreaterThanOrEqual(lower.attention);
    expect(higher.temperature).toBeLessThan(lower.temperature);
  }
});

test("the same chances give the same move, whatever the clock allows", async () => {
  const choose = async (seed, limits) => {
    await engine.clear();
    return firstMove(limitedTo(1000, engine, seeded(seed)).search({ game: gameAt(KIWIPETE), limits }));
  };
  const moves = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const move = await choose(seed, {});
    expect(await choose(seed, { moveTime: 600_000 })).toBe(move);
    moves.add(move);
  }
  expect(moves.size).toBeGreaterThan(1);
});

test("the weakest level often misses a threat that a strong one always meets", async () => {
  const game = gameAt("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3");
  const timesMated = async (elo) => {
    let count = 0;
    for (let seed = 0; seed < 40; seed++) {
      const next = play(
        game,
        await firstMove(limitedTo(elo, engine, seeded(seed)).search({ game, limits: {} })),
      );
      if (legalMoves(next.position).some((move) => outcomeOf(play(next, move))?.kind === "checkmate"))
        count++;
    }
    return count;
  };
  expect(await timesMated(MIN_ELO)).toBeGreaterThan(4);
  expect(await timesMated(2200)).toBe(0);
});

test("it reports once, and keeps to the moves it is given", async () => {
  const game = gameAt(KIWIPETE);
  const searchMoves = legalMoves(game.position).slice(0, 2);
  const reports = [];
  const { report } = await limitedTo(MIN_ELO, engine).search(
    { game, limits: {}, searchMoves },
    { onReport: (each) => reports.push(each) },
  );
  expect(reports).toEqual([report]);
  expect(report.lines).toHaveLength(1);
  expect(searchMoves).toContain(report.lines[0].moves[0]);
});

test.each([
  "8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
  "8/8/8/4k3/8/8/8/KR6 w - - 0 1",
  "7r/8/8/8/3K4/8/8/7k b - - 0 1",
])("a middling level mates a full-strength king from %s", async (fen) => {
  let game = gameAt(fen);
  await engine.clear();
  while (!outcomeOf(game)) {
    const search =
      game.plies % 2 === 0
        ? limitedTo(1400, engine, seeded(game.plies)).search({ game, limits: {} })
        : engine.search({ game, limits: { nodes: 50_000 } });
    game = play(game, await firstMove(search));
  }
  expect(outcomeOf(game).kind).toBe("checkmate");
});
