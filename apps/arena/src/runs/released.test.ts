// These directories were saved by releases of Ferz. Under version-1, all but "finished" were interrupted.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "@ferz/types";
import { findStockfish } from "@ferz/uci/client";
import { scripted } from "@ferz/uci/client/testing";
import { expect, test } from "vitest";
import { sha256Of } from "../files/sha256";
import { buildOf } from "../settings/engine";
import { scratch } from "../testing";
import { resumeGate } from "./gate";
import { resumeLadder } from "./ladder";
import { resumeMatch } from "./match";

/** A copy whose engines are this machine's. Nothing else in it is changed. */
async function restored(name, version = 1) {
  const directory = scratch(name);
  cpSync(join(import.meta.dirname, `version-${version}`, name), directory, { recursive: true });
  for (const file of readdirSync(directory, { recursive: true }).filter((file) => file.endsWith(".json"))) {
    const document = JSON.parse(readFileSync(join(directory, file), "utf8"));
    for (const engine of document.entrants ?? [document.engine, document.stockfish].filter(Boolean)) {
      engine.command = engine.command.command.endsWith("stockfish") ? unwrap(findStockfish()) : scripted();
      engine.sha256 &&= await sha256Of(buildOf(engine.command));
    }
    writeFileSync(join(directory, file), JSON.stringify(document));
  }
  return directory;
}

const gamesIn = (directory) => readFileSync(join(directory, "games.jsonl"), "utf8");

test("a finished match opens whole", async () => {
  const directory = await restored("finished");
  expect(unwrap(await resumeMatch(directory))).toMatchObject({ wins: 1, losses: 1, complete: true });
  expect(readFileSync(join(directory, "games.pgn"), "utf8")).toContain("Qh4#");
});

test("a match resumes past the lock that a kill left, and is extended", async () => {
  const directory = await restored("match");
  const before = gamesIn(directory);
  expect(unwrap(await resumeMatch(directory))).toMatchObject({ finishedGames: 6, complete: true });
  expect(unwrap(await resumeMatch(directory, { games: 4 }))).toMatchObject({
    finishedGames: 12,
    complete: true,
  });
  expect(gamesIn(directory).startsWith(before)).toBe(true);
  expect(readFileSync(join(directory, "games.pgn"), "utf8").match(/^\[Round /gm)).toHaveLength(12);
});

test("a ladder resumes", async () => {
  const directory = await restored("ladder");
  const before = gamesIn(join(directory, "rung-1"));
  const { complete, rungs } = unwrap(await resumeLadder(directory, {}));
  expect([complete, rungs.map(({ games }) => games)]).toEqual([true, [4, 4]]);
  expect(gamesIn(join(directory, "rung-1")).startsWith(before)).toBe(true);
});

test("a gate resumes, and is extended while it is undecided", async () => {
  const directory = await restored("gate");
  expect(unwrap(await resumeGate(directory, {}))).toMatchObject({
    verdict: "undecided",
    candidate: { bench: { nodes: 5 } },
    result: { games: 4, complete: true },
  });
  expect(unwrap(await resumeGate(directory, { games: 6 }))).toMatchObject({
    settings: { games: 6 },
    result: { games: 6 },
  });
});

test("a tune of version 2 opens whole", async () => {
  const directory = await restored("tune", 2);
  expect(unwrap(await resumeMatch(directory))).toMatchObject({ games: 2, complete: true, values: [1] });
});

test("an SPRT of version 2 that went on past a crash keeps its games, and counts them with `recover`", async () => {
  const directory = await restored("sprt", 2);
  expect(unwrap(await resumeMatch(directory))).toMatchObject({ wins: 2, halted: true });
  expect(unwrap(await resumeMatch(directory, { recover: true }))).toMatchObject({ wins: 2, complete: true });
});
