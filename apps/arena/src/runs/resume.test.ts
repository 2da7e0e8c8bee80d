import {
  appendFileSync,
  copyFileSync,
  cpSync,
  existsSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { readPgn } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { commandFor } from "@ferz/uci/client";
import { SCRIPTED_ENGINE } from "@ferz/uci/client/testing";
import { expect, test } from "vitest";
import { collector, engine, plan, play, scratch } from "../testing";
import { resumeMatch, startMatch } from "./match";

const roundsIn = (file) =>
  readPgn(readFileSync(file, "utf8")).map((entry) => unwrap(entry).tags.get("Round"));

async function interrupted(engines, changes, games) {
  const directory = scratch("match");
  const stop = new AbortController();
  const observers = collector([], (count) => count === games && stop.abort());
  const result = unwrap(
    await startMatch(await plan(engines, changes), directory, { observers, signal: stop.signal }),
  );
  expect(result).toMatchObject({ games, complete: false });
  return directory;
}

test("resuming mends a torn line and a PGN that fell behind, and plays each game once", async () => {
  const pgn = scratch("games.pgn", '[Round "earlier"]\n\n1. e4 *');
  const directory = await interrupted([engine(), engine()], { games: 6, pgn }, 3);
  appendFileSync(join(directory, "games.jsonl"), '{"index":3,"whi');
  truncateSync(
    join(directory, "games.pgn"),
    readFileSync(join(directory, "games.pgn"), "utf8").lastIndexOf("[Event"),
  );

  const records = [];
  const result = unwrap(await resumeMatch(directory, { observers: collector(records) }));
  expect(result).toMatchObject({ games: 6, complete: true, pentanomial: [0, 0, 3, 0, 0] });
  expect(records.map(({ index }) => index)).toEqual([0, 1, 2, 3, 4, 5]);
  expect(roundsIn(join(directory, "games.pgn"))).toEqual([..."123456"]);
  expect(roundsIn(pgn)).toEqual(["earlier", ..."123456"]);
  expect(unwrap(await resumeMatch(directory))).toEqual(result);
});

test("a match does not go on with another build", async () => {
  const script = scratch("engine.mjs");
  copyFileSync(SCRIPTED_ENGINE, script);
  const directory = await interrupted([engine([], { command: commandFor(script) }), engine()], {}, 1);
  appendFileSync(script, "// changed\n");
  expect((await resumeMatch(directory)).error).toContain("engine.mjs has changed since the match began");
});

test("nor with an option that the engine now refuses", async () => {
  const directory = await interrupted(
    [engine(["complain", "ok"], { options: [["Hash", "2"]] }), engine()],
    {},
    1,
  );
  const file = join(directory, "match.json");
  writeFileSync(file, readFileSync(file, "utf8").replace('"ok"', '"info string error: no memory"'));
  expect((await resumeMatch(directory)).error).toContain("reports an error as its options are set");
});

test("a later format and a damaged line are each refused", async () => {
  const { directory } = await play([engine(), engine()]);
  appendFileSync(join(directory, "games.jsonl"), "nonsense\n");
  await expect(resumeMatch(directory)).rejects.toThrow("games.jsonl:3: this is not a saved game");

  writeFileSync(join(directory, "match.json"), '{"format": "ferz-match", "version": 3}');
  expect((await resumeMatch(directory)).error).toContain("has version 3");
});

test.runIf(existsSync("/dev/full"))("a full disk is a clear error, and the game is still saved", async () => {
  const directory = scratch("match");
  await expect(startMatch(await plan([engine(), engine()], { pgn: "/dev/full" }), directory)).rejects.toThrow(
    "cannot write /dev/full: the disk is full",
  );
  expect(readFileSync(join(directory, "games.jsonl"), "utf8")).toMatch(/^{"index":0,.*}\n$/);
});

test("a finished match is extended with new openings, and keeps its old ones", async () => {
  const file = scratch("book.pgn", [..."abcde"].map((letter) => `1. ${letter}3 a6 *\n`).join(""));
  const { directory, records } = await play([engine(), engine()], {
    games: 3,
    book: { file, order: "random" },
  });
  expect((await resumeMatch(directory, { games: 2 })).error).toContain("above the 3 already planned");

  const all = [];
  const result = unwrap(await resumeMatch(directory, { games: 8, observers: collector(all) }));
  expect(result).toMatchObject({ games: 8, complete: true, pentanomial: [0, 0, 4, 0, 0] });
  expect(all.slice(0, 3)).toEqual(records);
  const openings = all.map(({ moves }) => moves[0].uci);
  expect([new Set(openings).size, openings[3]]).toEqual([4, openings[2]]);
  expect(all.filter(({ resumedAt }) => resumedAt).map(({ index }) => index)).toEqual([3]);
  expect(unwrap(await resumeMatch(directory))).toEqual(result);

  appendFileSync(file, "1. h3 *\n");
  expect((await resumeMatch(directory, { games: 10 })).error).toContain("book.pgn has changed");
});

test("an undecided SPRT is extended until it is decided, and no further", async () => {
  const sprt = { elo0: 0, elo1: 100, alpha: 0.05, beta: 0.05, model: "logistic" };
  const { directory, result } = await play([engine(["fool"]), engine(["fool"])], { sprt });
  expect(result.sprt.accepted).toBeNull();
  expect(unwrap(await resumeMatch(directory, { games: 1000 })).sprt.accepted).toBe("H0");
  expect((await resumeMatch(directory, { games: 2000 })).error).toContain("has reached a bound");
});

test.each([
  ["match.json", '"games": 2', '"games": "two"', "match.json is damaged: settings.games: Invalid type"],
  ["match.json", '"limits"', '"limit"', "match.json is damaged: entrants.0.limits is missing"],
  ["match.json", '"moves": "f2f3"', '"moves": "f2f5"', "openings.0: this is no legal opening"],
  ["match.json", '"seed": 1,', '"seed": 1', "match.json:28: "],
  ["games.jsonl", '"white":1', '"white":7', "games.jsonl:2: this is not a saved game (its index and engines"],
  ["games.jsonl", '"moves":[', '"moves":[null,', "games.jsonl:1: this is not a saved game (moves.0: "],
])("%s with %s as %s gets a message", async (name, sound, damaged, message) => {
  const directory = scratch("match");
  cpSync(join(import.meta.dirname, "version-1/finished"), directory, { recursive: true });
  writeFileSync(join(directory, name), readFileSync(join(directory, name), "utf8").replace(sound, damaged));
  const { error } = await resumeMatch(directory).catch((thrown) => ({ error: thrown.message }));
  expect(error).toContain(message);
});
