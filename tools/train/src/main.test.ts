import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, scratchDirectory } from "@ferz/command/testing";
import { decodeNetwork } from "@ferz/eval";
import { unwrap } from "@ferz/types";
import { findStockfish } from "@ferz/uci/client";
import { expect, test } from "vitest";
import { readCheckpoint, writeCheckpoint } from "./checkpoint";
import { readGameFile } from "./game-file";
import { labelsIn } from "./source";

const TOOL = ["--import", import.meta.resolve("tsx"), join(import.meta.dirname, "main.ts")];
const trainTool = (cwd, command) => run(process.execPath, [...TOOL, ...command.split(" ")], { cwd });

test.skipIf(!findStockfish().ok)(
  "Stockfish labels games through UCI, and a cut file is continued",
  async () => {
    const directory = scratchDirectory();
    const tool = (command) => trainTool(directory, command);
    const games = join(directory, "games");

    expect((await tool("generate games --labels 1000 --seed 1")).code).toBe(0);
    const before = readFileSync(games);
    // As if killed while writing a game.
    appendFileSync(games, Uint8Array.of(200, 0, 0, 0, 6));
    const { stdout } = await tool("generate games --labels 4000 --seed 1");
    const labels = labelsIn(unwrap(readGameFile(games)).blocks);
    expect(labels).toBeGreaterThanOrEqual(4000);
    expect(stdout).toBe(`games holds ${labels} labels\n`);
    expect(readFileSync(games).subarray(0, before.length)).toEqual(before);
    expect((await tool("generate games --depth 2")).stderr).toMatch(
      /holds labels by Stockfish.*depth 1.* not .*depth 2/,
    );
    expect((await tool("shuffle games --out games")).stderr).toBe(
      "error: games exists, and is not a sample file\n",
    );
  },
);

test("one command goes from nothing to a network", { timeout: 600_000 }, async () => {
  const directory = scratchDirectory();
  const { stdout } = await trainTool(
    directory,
    "run network --work work --labels 100000 --width 32 --king-buckets 4 --batch 512 --rate 0.004 --concurrency 2 --threads 2",
  );
  const losses = [...stdout.matchAll(/training loss ([\d.]+)/g)].map(([, loss]) => Number(loss));
  expect(losses).toHaveLength(3);
  expect(losses[2]).toBeLessThan(losses[0] / 2);
  expect(stdout).toMatch(/3 of 3 epochs .* labelled by Stockfish 19's network/);

  const network = readFileSync(join(directory, "network"));
  expect(unwrap(decodeNetwork(network)).width).toBe(32);
  await trainTool(directory, "quantise work/checkpoint again");
  expect(readFileSync(join(directory, "again"))).toEqual(network);
});

test("a network learns by sparring, and a run goes on from its checkpoint", {
  timeout: 600_000,
}, async () => {
  const directory = scratchDirectory();
  const command = "spar checkpoint --labels 1e6 --epochs 1 --width 32 --batch 1024 --pool 1 --threads 2";
  const lossesIn = ({ stdout }) =>
    [...stdout.matchAll(/validation loss ([\d.]+)/g)].map(([, loss]) => Number(loss));
  const losses = lossesIn(await trainTool(directory, command));
  expect(losses.at(-1)).toBeLessThan(losses[0] / 2);

  const path = join(directory, "checkpoint");
  const { run: finished, state } = unwrap(readCheckpoint(path));
  writeCheckpoint(path, { run: { ...finished, learnt: 900_000 }, state });
  const resumed = lossesIn(await trainTool(directory, command));
  expect(resumed).toHaveLength(1);
  expect(resumed[0]).toBeLessThan(losses[0] / 2);
  expect(unwrap(readCheckpoint(path)).run.learnt).toBe(1e6);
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
