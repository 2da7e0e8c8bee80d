import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SMALL_TABLES } from "@ferz/syzygy/testing";
import { describe, expect, test } from "vitest";
import { parseTimeControl } from "../settings/limits";
import { engine, play, scratch, settings } from "../testing";
import { planMatch } from "./match-plan";

const tc = (text) => ({ limits: { tc: parseTimeControl(text).value } });
const scoring = (score) => engine([], { options: [["Score", score]] });

describe("a fault loses the game under its own name", () => {
  test.each([
    [["crash"], {}, "crash", "White crashed (exit code 3): assertion failed: king is missing"],
    [["move", "e2e5"], {}, "illegal-move", "White makes an illegal move: e2e5"],
    [["move", "(none)"], {}, "illegal-move", "White makes an illegal move: (none)"],
    [["until-stop"], tc("0.02"), "time-forfeit", "White oversteps the time by"],
    [["slow", "60"], { limits: { movetime: 10 } }, "time-forfeit", "White oversteps the time"],
    [["endless-line"], {}, "endless-output", "White kept writing and sent no bestmove"],
  ])("%j", async (behaviour, spec, termination, reason) => {
    const { result, records } = await play([engine(behaviour, spec), engine()], { games: 1 });
    expect(records).toMatchObject([
      { result: "0-1", termination, culprit: "white", reason: expect.stringContaining(reason) },
    ]);
    expect(result.engines.map(({ faults }) => faults)).toEqual([{ [termination]: 1 }, {}]);
  });

  test("silence and chatter under a node limit", async () => {
    const rules = { patience: 2000 };
    const matches = ["silent", "chatter"].map((behaviour) =>
      play([engine([behaviour]), engine()], { games: 1, rules }),
    );
    const [silent, chatter] = await Promise.all(matches);
    expect(silent.records).toMatchObject([{ result: "0-1", termination: "silence" }]);
    expect(chatter.records).toMatchObject([{ result: "0-1", termination: "endless-output" }]);
  });
});

test("after a crash the transcript is kept, and a fresh process plays on", async () => {
  const { records } = await play([engine(["crash-once", scratch("crashed")]), engine(["chunked"])]);
  expect(records.map(({ termination }) => termination)).toEqual(["crash", "threefold-repetition"]);
  expect(readFileSync(records[0].transcript, "utf8")).toContain("> go nodes 100\n! assertion failed");
  expect(records[1].moves[0]).toMatchObject({ san: "Nf3", score: { cp: 12 }, depth: 7 });
});

test("a flag that falls against a lone king is a draw, and still a fault", async () => {
  const { records, result } = await play([engine(["silent"], tc("0.02")), engine()], {
    games: 1,
    rules: { patience: 100 },
    fen: "4k3/8/8/8/8/8/8/3QK3 w - - 0 1",
  });
  expect(records).toMatchObject([{ result: "1/2-1/2", termination: "time-forfeit", hung: true }]);
  expect(result.engines[0].faults).toEqual({ "time-forfeit": 1 });
});

test("the margin forgives a late move", async () => {
  const late = engine(["slow", "15"], { limits: { movetime: 1 } });
  const { records } = await play([late, engine()], { games: 1, rules: { margin: 60_000 } });
  expect(records[0].termination).toBe("threefold-repetition");
});

test("an engine's own margin replaces the match's, and restart gives each game a fresh process", async () => {
  const log = scratch("log");
  const late = engine(["slow", "5"], {
    limits: { movetime: 1 },
    margin: 60_000,
    restart: true,
    options: [["Log", log]],
  });
  const { result } = await play([late, engine()]);
  expect(result.terminations).toEqual({ "threefold-repetition": 2 });
  // The check before the match, and then the two games.
  expect(readFileSync(log, "utf8").match(/^quit$/gm)).toHaveLength(3);
});

test("a mate on the hundredth half-move wins", async () => {
  const { records } = await play([engine(["move", "a1a8"]), engine()], {
    games: 1,
    fen: "7k/8/6K1/8/8/8/8/R7 w - - 99 80",
  });
  expect(records).toMatchObject([{ result: "1-0", termination: "checkmate" }]);
});

test("each side is told both clocks, and a period's time comes back", async () => {
  const log = scratch("log");
  await play([engine([], { ...tc("2/100"), options: [["Log", log]] }), engine([], tc("50+1"))], { games: 1 });
  const asked = readFileSync(log, "utf8").match(/^go .*/gm);
  expect(asked[0]).toBe("go wtime 100000 btime 51000 binc 1000 movestogo 2");
  expect(asked[1]).toMatch(/^go wtime 9\d{4} .* movestogo 1$/);
  expect(asked[2]).toMatch(/^go wtime 19\d{4} .* movestogo 2$/);
});

test.each([
  [{ resign: { movecount: 2, score: 500, twosided: false } }, "cp -500", "cp 0", "0-1 adjudicated-win 3"],
  [
    { resign: { movecount: 2, score: 500, twosided: true } },
    "cp -500",
    "cp 0",
    "1/2-1/2 threefold-repetition 8",
  ],
  [{ resign: { movecount: 1, score: 500, twosided: true } }, "mate 9", "mate -9", "1-0 adjudicated-win 2"],
  [{ draw: { movenumber: 3, movecount: 2, score: 10 } }, "cp 10", "cp -10", "1/2-1/2 adjudicated-draw 6"],
  [{ draw: { movenumber: 0, movecount: 1, score: 10 } }, "cp 11", "cp 0", "1/2-1/2 threefold-repetition 8"],
  [{ maxMoves: 2 }, "cp 900", "cp -900", "1/2-1/2 move-limit 4"],
])("adjudication by %j at %s and %s", async (rules, white, black, expected) => {
  const {
    records: [game],
  } = await play([scoring(white), scoring(black)], { games: 1, rules });
  expect(`${game.result} ${game.termination} ${game.moves.length}`).toBe(expected);
});

test.each([
  ["gauntlet", ["0-1 +2 =0", "0-2 +0 =2"]],
  ["round-robin", ["0-1 +2 =0", "0-2 +0 =2", "1-2 +0 =0"]],
])("a %s has results for each pairing", async (format, expected) => {
  const { result } = await play([engine(), engine(["move", "a1a1"]), engine()], { format });
  expect(
    result.pairings.map(({ first, second, wins, draws }) => `${first}-${second} +${wins} =${draws}`),
  ).toEqual(expected);
  expect(result).toMatchObject({ games: 4, wins: 2, draws: 2, losses: 0, pentanomial: [0, 0, 1, 0, 1] });
  expect(result.engines[2].name).toBe("Scripted shuffle #2");
});

test("an SPRT ends the match at its bound", async () => {
  const sprt = { elo0: 0, elo1: 100, alpha: 0.05, beta: 0.05, model: "logistic" };
  const { result } = await play([engine(["fool"]), engine(["fool"])], { games: 1000, sprt, concurrency: 2 });
  expect(result).toMatchObject({ complete: true, draws: 0, sprt: { accepted: "H0" } });
  expect(result.games).toBeLessThan(40);
  expect(result.verdict).toBe(
    "H0 is accepted: Scripted fool does not lead Scripted fool #2 by 100 Elo or more, at a 5.0% risk of error.",
  );
});

test("a seed decides the handicap's moves", async () => {
  const movesWith = async (seed) => {
    const { records } = await play([engine([], { handicap: 1 }), engine([], { handicap: 1 })], {
      games: 1,
      seed,
      rules: { maxMoves: 5 },
    });
    return records[0].moves;
  };
  const [one, again, other] = await Promise.all([1, 1, 2].map(movesWith));
  expect(one.map(({ source }) => source)).toEqual(new Array(10).fill("handicap"));
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
});

test.each([
  [{ options: [["Threads", "2"]] }, 'Scripted shuffle has no option "Threads"; it has Score, Log, Hash'],
  [{ options: [["hash", "65"]] }, 'Scripted shuffle takes a whole number from 1 to 64 for Hash, not "65"'],
  [{ elo: 1500 }, "Scripted shuffle has no option UCI_Elo, so it cannot be set to 1500 Elo"],
])("%j is an error before the first game", async (spec, error) => {
  expect(await planMatch([engine([], spec), engine()], settings())).toEqual({ ok: false, error });
});

test.each([
  ["7k/8/8/8/8/8/r7/R3K3 w - - 7 9", "a1a2", {}, "1-0 White wins by the tablebases"],
  ["4k3/8/8/8/8/8/4p3/K7 b - - 7 9", "e2e1q", {}, "0-1 Black wins by the tablebases"],
  ["7k/8/8/8/8/8/P7/4K3 w - - 0 9", "a2a3", {}, "1-0 White wins by the tablebases"],
  ["k7/8/8/8/8/8/P7/4K3 w - - 0 9", "a2a3", {}, "1/2-1/2 Draw by the tablebases"],
  ["k7/8/8/8/8/8/P7/4K3 w - - 0 9", "a2a3", { results: "wins" }, undefined],
  ["7k/8/8/8/8/8/r7/R3K3 w - - 7 9", "a1a2", { results: "draws" }, undefined],
  ["7k/8/8/8/8/8/r7/R3K3 w - - 7 9", "a1a2", { pieces: 2 }, undefined],
  // The table does not know how much of the fifty moves is left.
  ["7k/8/8/8/8/8/8/R3K3 w - - 97 90", "a1a2", {}, undefined],
])("tablebases at %s after %s, with %j", async (fen, move, rule, expected) => {
  const tablebases = { folders: SMALL_TABLES, results: "both", ...rule };
  const { records } = await play([engine(["move", move]), engine(["move", move])], {
    games: 1,
    fen,
    rules: { tablebases },
  });
  const [{ result, reason, culprit }] = records;
  expect(culprit ? undefined : `${result} ${reason}`).toBe(expected);
});

test("a folder without tables is an error before the first game", async () => {
  const tablebases = { folders: scratch("absent"), results: "both" };
  const { error } = await planMatch([engine(), engine()], settings({ rules: { tablebases } }));
  expect(error).toContain("no such folder");
});

test.each([
  ["the reply that comes", [], "go,go ponder,ponderhit,go ponder,ponderhit,go ponder,ponderhit", 3],
  ["another reply", ["a7a6"], "go,go ponder,stop,go,go ponder,stop,go,go ponder,stop,go,go ponder,stop", 0],
  ["an illegal reply", ["a1a1"], "go,go,go,go", 0],
])("an engine ponders on %s", async (_, reply, expected, hits) => {
  const log = scratch("log");
  const white = engine(["ponder", ...reply], { ...tc("100"), ponder: true, options: [["Log", log]] });
  const { records } = await play([white, engine()], { games: 1 });
  const heard = readFileSync(log, "utf8");
  expect(heard).toContain("setoption name Ponder value true");
  expect(heard.match(/^(?:go ponder|go|stop|ponderhit)/gm).join()).toBe(expected);
  expect(records[0].termination).toBe("threefold-repetition");
  expect(records[0].moves.filter(({ ponderHit }) => ponderHit)).toHaveLength(hits);
});

test("the PGN gives node counts if asked", async () => {
  const { directory } = await play([engine(), engine()], { games: 1, pgnNodes: true });
  expect(readFileSync(join(directory, "games.pgn"), "utf8")).toMatch(/Nf3 {0\.00\/3 [\d.]+s n=100}/);
});
