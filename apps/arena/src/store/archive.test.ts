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
import { resumeMatch, startMatch } from "../match";
import { collector, engine, plan, play, scratch } from "../testing";
import { readMatch } from "./saved-match";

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

test("earlier results, a match in use, a later format and a damaged line are each refused", async () => {
  const { directory } = await play([engine(), engine()]);
  expect((await startMatch(await plan([engine(), engine()]), directory)).error).toContain(
    "already holds results",
  );

  writeFileSync(join(directory, "lock"), `${process.ppid}\n`);
  expect((await resumeMatch(directory)).error).toContain(`in use by process ${process.ppid}`);
  writeFileSync(join(directory, "lock"), "");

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

test("a match saved in version 1 opens whole", async () => {
  const directory = scratch("match");
  cpSync(join(import.meta.dirname, "version-1"), directory, { recursive: true });
  const saved = unwrap(await readMatch(directory));
  const seen = [];
  for await (const { game, standings } of saved.games()) seen.push([game.termination, standings.games]);
  expect(seen).toEqual([
    ["checkmate", 1],
    ["checkmate", 2],
  ]);
  expect(unwrap(await resumeMatch(directory))).toMatchObject({ wins: 1, losses: 1, complete: true });
  expect(readFileSync(join(directory, "games.pgn"), "utf8")).toContain("Qh4#");
});
