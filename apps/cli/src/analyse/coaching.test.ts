import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mainLine, readTrees } from "@ferz/api";
import { expect, onTestFinished, test } from "vitest";
import { FERZ, ferz, scratchDirectory } from "../testing";

const MATED =
  '[White "Bo"]\n[Black "Ann"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {[%clk 0:00:08]} 4. Qxf7# 1-0\n\n';
const FORK = '[White "Ann"]\n[Black "Cy"]\n[FEN "r3k3/pp5p/8/3N4/8/8/PP5P/6K1 w"]\n\n1. h3 *\n\n';
const ARGS = ["analyse", "-", "--depth", "6", "--concurrency", "1"];
const analyse = (input, args, options) => ferz([...ARGS, ...args], { input, ...options });

test("JSON has each mistake's reason, and variations on request", async () => {
  const lines = "1. e4 e5 2. Bc4 Nf6 3. d3 (3. Qh5) *\n";
  const [plain, full] = [await analyse(lines, []), await analyse(FORK + lines, ["--json", "--variations"])];
  expect(plain.stderr).toContain("game 1: 1 variation is not reviewed; try --variations");
  const [fork, { variations, warnings }] = full.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([fork.moves[0].missed.motifs, fork.moves[0].missed.san[0], warnings]).toEqual([
    ["fork"],
    "Nc7+",
    [],
  ]);
  expect(variations[0].moves[0]).toMatchObject({
    reason: "It leaves the queen hanging to Nxh5.",
    refutation: { san: ["Nxh5"], uci: ["f6h5"] },
    motifs: ["hangingPiece"],
  });
});

test("a player is summed up, and their mistakes become puzzles", async () => {
  const cwd = scratchDirectory();
  const { code, stdout } = await analyse(
    `1. f3 e5 2. g4 *\n\n${MATED}${FORK}`,
    ["--player", "ann", "--puzzles", "p.pgn"],
    { cwd },
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/^All games +2 +4 +\d+% +0 +2 {2}game 2: 3... Nf6\?\?, game 3: 1. h3\?\?$/m);
  expect(stdout).toMatch(/^Under 10 s +1 +1 .*^Tactics missed.*\nfork +1 +1 {2}game 3: 1. h3\?\?$/ms);
  const { tree } = readTrees(readFileSync(join(cwd, "p.pgn"), "utf8")).at(-1);
  expect([tree.tags.Event, mainLine(tree)[0].move.san]).toEqual(["Ann - Cy, move 1", "Nc7+"]);

  const { missed } = JSON.parse((await analyse(FORK, ["--player", "Ann", "--json"])).stdout);
  expect(missed[0].positions).toEqual([{ game: 1, move: "1. h3??", fen: tree.root.fen }]);
});

test.each([
  [["--player", "Anne"], 'no game has a move by "Anne". The most frequent names are "Ann", "Bo", "Cy"'],
  [["--puzzles", "a.pgn", "--output", "./a.pgn"], "the puzzles need a file of their own"],
])("%j is refused", async (args, message) => {
  const { code, stderr } = await analyse(MATED + FORK, args, { cwd: scratchDirectory() });
  expect([code, stderr]).toEqual([1, `error: ${message}\n`]);
});

test("a review that was killed goes on, gives the same result, and then leaves nothing behind", async () => {
  const env = { ...process.env, XDG_CACHE_HOME: scratchDirectory() };
  const child = spawn(process.execPath, [FERZ, ...ARGS], { env });
  onTestFinished(() => child.kill());
  child.stdin.write(MATED);
  await once(child.stdout, "data");
  child.kill("SIGKILL");
  await once(child, "exit");

  const [resumed, fresh] = [
    await analyse(MATED + FORK, [], { env }),
    await analyse(MATED + FORK, [], { env }),
  ];
  expect(resumed.stdout).toBe(fresh.stdout);
  expect([resumed, fresh].map(({ stderr }) => /Going on/.test(stderr))).toEqual([true, false]);
  expect([resumed, fresh].map(({ stderr }) => /game 1/.test(stderr))).toEqual([false, true]);
  expect(readdirSync(join(env.XDG_CACHE_HOME, "ferz/reviews"))).toEqual([]);
});
