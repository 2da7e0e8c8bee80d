import { copyFileSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { legalMoves, outcomeOf, play } from "@ferz/movegen";
import { gameAt, moveNamed } from "@ferz/movegen/arbitraries";
import { SHARED_TABLES, SMALL_TABLES } from "@ferz/syzygy/testing";
import { mateIn, TABLEBASE_WIN } from "@ferz/types";
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { startEngine } from ".";
import { startBigIntEngine } from "./bigint";

const BISHOP_AND_KNIGHT = "8/2K5/4B3/3N4/8/8/4k3/8";
const ROOK_ENDING = "8/8/4k3/3p4/1r6/4K3/3P1R2/8 w";

async function search(engine, game, depth, more = {}) {
  const { report, fault } = await engine.search({ game, limits: { depth }, ...more });
  expect(fault).toBeUndefined();
  return report;
}

describe("with tablebases", () => {
  const engine = startEngine();
  beforeEach(() => engine.setSyzygyPath(SMALL_TABLES));
  beforeEach(() => engine.clear());
  afterAll(() => engine.dispose());

  async function useAllTables({ skip }) {
    skip(!existsSync(SHARED_TABLES));
    await engine.setSyzygyPath(SHARED_TABLES);
  }
  const bestLine = async (game, depth, more) => (await search(engine, game, depth, more)).lines[0];

  test.for([
    ["bishop and knight", `${BISHOP_AND_KNIGHT} w - - 0 1`],
    ["bishop and knight, with no move to spare", `${BISHOP_AND_KNIGHT} b - - 46 80`],
    ["queen against rook", "8/8/8/3rk3/8/8/8/KQ6 w - - 20 60"],
    ["a pawn, by the opposition", "4k3/8/8/8/8/3K4/4P3/8 w - - 0 1", "small"],
  ])("a search of one ply wins with %s", async ([, fen, tables], context) => {
    if (tables !== "small") await useAllTables(context);
    let game = gameAt(fen);
    while (!outcomeOf(game)) game = play(game, (await bestLine(game, 1)).moves[0]);
    expect(outcomeOf(game).kind).toBe("checkmate");
  });

  test("a win that comes too late for the fifty-move rule is a draw, unless the rule is off", async (context) => {
    await useAllTables(context);
    const game = gameAt(`${BISHOP_AND_KNIGHT} b - - 60 80`);
    expect((await bestLine(game, 2)).score).toBe(-1);
    expect((await bestLine(game, 2, { syzygy: { fiftyMoveRule: false } })).score).toBe(-TABLEBASE_WIN);
  });

  test("the loser takes a third repetition, and the winner does not offer one", async () => {
    const shuffle = "e2f3 c7c6 f3e2 c6c7 e2f3 c7c6 f3e2";
    const winning = gameAt(`${BISHOP_AND_KNIGHT} b`, shuffle);
    const { lines } = await search(engine, winning, 1, { lines: 256 });
    const repeats = moveNamed(winning.position, "c6c7");
    expect(lines[0].score).toBe(TABLEBASE_WIN);
    expect(lines.find(({ moves }) => moves[0] === repeats).score).toBe(0);

    const losing = play(winning, repeats);
    expect(await bestLine(losing, 1)).toMatchObject({
      score: 0,
      moves: [moveNamed(losing.position, "e2f3")],
    });
  });

  test("every move gets its line, best result first, and searchmoves are obeyed", async (context) => {
    await useAllTables(context);
    const game = gameAt("8/8/8/8/pP6/8/7K/k7 b - b3");
    const { lines } = await search(engine, game, 3, { lines: 256 });
    const scores = lines.map(({ score }) => score);
    expect(scores).toHaveLength(legalMoves(game.position).length);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(lines[0]).toMatchObject({ score: TABLEBASE_WIN, moves: { 0: moveNamed(game.position, "a4b3") } });
    const worst = lines.at(-1);
    expect(worst.score).toBeLessThan(TABLEBASE_WIN);
    expect((await bestLine(game, 3, { searchMoves: [worst.moves[0]] })).score).toBe(worst.score);
  });

  test("the root's moves are ranked only while there is time", async () => {
    const hits = async (limits) =>
      (await engine.search({ game: gameAt(`${BISHOP_AND_KNIGHT} w`), limits: { depth: 1, ...limits } }))
        .report.tablebaseHits;
    expect(await hits({ clock: { remaining: 1e9 } })).toBeGreaterThan(0);
    expect([await hits({ clock: { remaining: 10 }, moveOverhead: 10 }), await hits({ moveTime: 0 })]).toEqual(
      [0, 0],
    );
  });

  test("a position with castling rights is not looked up", async () => {
    const hits = async (rights) =>
      (await search(engine, gameAt(`8/8/8/4k3/8/8/8/4K2R w ${rights}`), 1)).tablebaseHits;
    expect(await hits("K")).toBe(0);
    expect(await hits("-")).toBeGreaterThan(0);
  });

  test("the search sees a win in the tables, and a mate beyond it", async () => {
    expect((await bestLine(gameAt("8/2K5/4B3/3N4/5r2/8/8/k7 w"), 4)).score).toBe(TABLEBASE_WIN - 1);
    expect((await bestLine(gameAt("1r5k/8/6K1/8/8/8/8/1Q5N w"), 4)).score).toBe(mateIn(1));
  });

  test("the limits hold probes back", async () => {
    const hits = async (searcher, syzygy) => {
      await engine.clear();
      return (await search(searcher, gameAt(ROOK_ENDING), 12, { syzygy })).tablebaseHits;
    };
    const all = await hits(engine, {});
    expect(all).toBeGreaterThan(await hits(engine, { probeLimit: 4, probeDepth: 100 }));
    expect(await hits(engine, { probeLimit: 0 })).toBe(0);
  });

  test("a level sees the same with tables as without, even just after a search that probed", async () => {
    const plain = startEngine();
    onTestFinished(() => plain.dispose());
    const request = { game: gameAt(ROOK_ENDING), limits: {} };
    expect((await search(engine, request.game, 12)).tablebaseHits).toBeGreaterThan(0);
    expect(await engine.survey(request, 8)).toEqual(await plain.survey(request, 8));
  });

  test("both back ends search the same tree", async () => {
    const bigint = startBigIntEngine();
    onTestFinished(() => bigint.dispose());
    await bigint.setSyzygyPath(SMALL_TABLES);
    const [one, other] = await Promise.all(
      [engine, bigint].map((each) => search(each, gameAt("8/8/4k3/3p4/8/4K3/3R4/8 w"), 8)),
    );
    expect(one.tablebaseHits).toBeGreaterThan(0);
    expect({ ...other, milliseconds: 0 }).toEqual({ ...one, milliseconds: 0 });
  });

  test("without DTZ tables the result is still kept, and without a path the tables are gone", async () => {
    const folder = mkdtempSync(join(tmpdir(), "ferz-"));
    const other = startEngine();
    await other.setThreads(2);
    onTestFinished(() => other.dispose().then(() => rmSync(folder, { recursive: true })));
    for (const name of readdirSync(SMALL_TABLES).filter((file) => file.endsWith(".rtbw")))
      copyFileSync(join(SMALL_TABLES, name), join(folder, name));
    expect(await other.setSyzygyPath(folder)).toEqual({ wdlFiles: 9, dtzFiles: 0, maxMen: 4, faults: [] });
    const game = gameAt(`${BISHOP_AND_KNIGHT} w`);
    expect((await search(other, game, 3)).lines[0].score).toBe(TABLEBASE_WIN);
    await other.setSyzygyPath("");
    expect((await search(other, game, 3)).tablebaseHits).toBeUndefined();
  });
});
