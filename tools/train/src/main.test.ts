import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, scratchDirectory } from "@ferz/command/testing";
import { decodeNetwork } from "@ferz/eval";
import { unwrap } from "@ferz/types";
import { findStockfish } from "@ferz/uci/client";
import { expect, test } from "vitest";
import { countLabels, readGameFile } from "./game-file";

const TOOL = ["--import", import.meta.resolve("tsx"), join(import.meta.dirname, "main.ts")];
const trainTool = (cwd, command) => run(process.execPath, [...TOOL, ...command.split(" ")], { cwd });

test.skipIf(!findStockfish().ok)("from Stockfish's labels to a network", { timeout: 600_000 }, async () => {
  const directory = scratchDirectory();
  const tool = (command) => trainTool(directory, command);
  const games = join(directory, "games");

  expect((await tool("generate games --labels 5000")).code).toBe(0);
  const before = readFileSync(games);
  // As if killed while writing a game.
  appendFileSync(games, Uint8Array.of(200, 0, 0, 0, 6));
  const { stdout } = await tool("generate games --labels 20000");
  const labels = unwrap(readGameFile(games)).games.reduce((sum, game) => sum + countLabels(game), 0);
  expect(labels).toBeGreaterThanOrEqual(20000);
  expect(stdout).toBe(`games holds ${labels} labels\n`);
  expect(readFileSync(games).subarray(0, before.length)).toEqual(before);
  expect((await tool("generate games --depth 2")).stderr).toMatch(
    /holds labels by Stockfish.*depth 1.* not .*depth 2/,
  );

  expect((await tool("shuffle games --out games")).stderr).toBe(
    "error: games exists, and is not a sample file\n",
  );
  expect((await tool("shuffle games --out samples")).stdout).toMatch(/^samples holds \d{5} positions/);

  const training = await tool("train samples checkpoint --width 32 --epochs 3 --batch 64 --threads 2");
  const losses = [...training.stdout.matchAll(/training loss ([\d.]+)/g)].map(([, loss]) => Number(loss));
  expect(losses).toHaveLength(3);
  expect(losses[2]).toBeLessThan(losses[0] / 2);

  expect((await tool("quantise checkpoint network")).stdout).toMatch(
    /3 of 3 epochs .* labelled by Stockfish/,
  );
  expect(unwrap(decodeNetwork(readFileSync(join(directory, "network")))).width).toBe(32);
});

test.each([
  ["process.exit(1)", "Mock exited during a search"],
  ['console.log("info score cp 1 pv a1a1\\nbestmove a1a1")', "Mock suggested the illegal move a1a1 in "],
])("reports an engine that answers a search by %s", async (answer, message) => {
  const directory = scratchDirectory();
  writeFileSync(
    join(directory, "mock.cjs"),
    `require("node:readline").createInterface(process.stdin).on("line", (line) => {
      if (line === "uci") console.log("id name Mock\\nuciok");
      if (line === "quit") process.exit();
      if (line.startsWith("go")) ${answer};
    });`,
  );
  const { code, stderr } = await trainTool(directory, "generate games --engine mock.cjs");
  expect([code, stderr]).toEqual([1, expect.stringContaining(`error: ${message}`)]);
});
