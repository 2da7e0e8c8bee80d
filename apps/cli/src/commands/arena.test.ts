import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { START_FEN } from "@ferz/board";
import { unwrap } from "@ferz/types";
import { findStockfish } from "@ferz/uci/client";
import { SCRIPTED_ENGINE } from "@ferz/uci/client/testing";
import { expect, test, vi } from "vitest";
import { FERZ, ferz, run, scratchDirectory } from "../testing";

const PGN_EXTRACT = "/usr/games/pgn-extract";
const PATIENTLY = { timeout: 60_000, interval: 20 };
/** For a folder made by `withStartBook`. */
const FROM_START = ["--nodes", "1", "--book", "start.epd"];
const QUICK = [...FROM_START, "--concurrency", "1"];

const scripted = (...args) => ["--engine", `cmd=${SCRIPTED_ENGINE}`, ...args.map((arg) => `arg=${arg}`)];
const arena = (args, cwd) => ferz(["arena", ...args], { cwd });
const json = async (args, cwd) => JSON.parse((await arena([...args, "--json"], cwd)).stdout);
const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "");

function withStartBook() {
  const cwd = scratchDirectory();
  writeFileSync(join(cwd, "start.epd"), START_FEN);
  return cwd;
}

test("by default Ferz plays Stockfish at 1200, and the PGN says how that was set", async () => {
  const cwd = scratchDirectory();
  const { code, stdout } = await arena(["--games", "6", "--depth", "5", "--pgn", "games.pgn"], cwd);
  expect(code).toBe(0);
  expect(stdout).toMatch(/\nFerz.* stronger than Stockfish .* at 1200.*\n$/);
  expect(stdout).not.toMatch(/Faults|Warning +Stockfish/);
  const pgn = read(join(cwd, "games.pgn"));
  expect(pgn).toMatch(/\[BlackEngine "Stockfish .*\n\[BlackSetup ".*UCI_Elo=13[25]0, [\d.]+% random moves/);
  expect(pgn).toMatch(/{book}[\s\S]*{[+-]\d+\.\d\d\/5\s/);
});

test.runIf(existsSync(PGN_EXTRACT))("pgn-extract reads Chess960, clocks, faults and odd names", async () => {
  const cwd = withStartBook();
  const common = ["--games", "2", "--tc", "100+1", "--depth", "1", "--pgn", "games.pgn"];
  await arena(
    [...common, "--chess960", "--engine", "stockfish", 'name=a "b" {c} \\', "--engine", "stockfish"],
    cwd,
  );
  await arena([...common, "--book", "start.epd", "--out", "match", ...scripted("crash"), ...scripted()], cwd);
  const { stdout, stderr } = await run(PGN_EXTRACT, ["--quiet", "-s", "games.pgn"], { cwd });
  expect(stderr).toBe("");
  expect(stdout.match(/^\[Event /gm)).toHaveLength(4);
  expect(stdout).toMatch(/\[%clk\s0:01:4\d\.\d+\]/);
});

test("a JSON file sets up a match, and flags win over it", async () => {
  const cwd = withStartBook();
  const engines = [
    { cmd: SCRIPTED_ENGINE, name: "one", args: ["fool"], options: { Hash: 8 }, depth: 2 },
    { cmd: SCRIPTED_ENGINE, args: ["fool"] },
  ];
  writeFileSync(
    join(cwd, "match.json"),
    `\ufeff${JSON.stringify({ engines, book: "start.epd", games: 10, nodes: 7, draw: { score: 5 } })}`,
  );
  const result = await json(["--config", join(cwd, "match.json"), "--games", "2"]);
  expect(result).toMatchObject({ games: 2, wins: 1, draws: 0, losses: 1 });
  expect(result.match.engines).toMatchObject([
    { name: "one", setup: "depth 2, Hash=8" },
    { setup: "7 nodes a move" },
  ]);
});

test("a JSON file's engines are found beside it, however they are written", async () => {
  const directory = withStartBook();
  copyFileSync(SCRIPTED_ENGINE, join(directory, "mine.mjs"));
  mkdirSync(join(directory, "ferz"));
  const engines = ["./mine.mjs", { cmd: process.execPath, args: ["mine.mjs"] }, { cmd: "ferz" }];
  const file = join(directory, "match.json");
  writeFileSync(file, JSON.stringify({ engines, book: "start.epd", games: 1, nodes: 1, maxMoves: 1 }));
  expect(await json(["--config", file])).toMatchObject({ finishedGames: 3, complete: true });
});

test("a fault in a JSON file's engine names the file and the engine", async () => {
  const cwd = scratchDirectory();
  writeFileSync(
    join(cwd, "match.json"),
    JSON.stringify({ engines: ["ferz", { cmd: "ferz", nodes: "n/a" }] }),
  );
  const { stderr } = await arena(["--config", "match.json"], cwd);
  expect(stderr).toMatch(/^error: match.json: engine 2: nodes=n\/a: expected/);
});

test.each(['"nodes": NaN', '"nodes" 1'])("%j in a JSON file is named by its line", async (fault) => {
  const cwd = scratchDirectory();
  writeFileSync(join(cwd, "match.json"), `{\r\n  "games": 2,\r\n  ${fault},\r\n  "chess960": true\r\n}`);
  expect((await arena(["--config", "match.json"], cwd)).stderr).toMatch(/^error: match.json:3: .*\n$/);
});

test.each([
  [["--tc", "fast"], "--tc fast: expected seconds"],
  [["--sprt", "elo0=5", "elo1=0"], "--sprt: elo0 (5) must be below elo1 (0)"],
  [["--engine", "cmd=./absent"], "absent could not be started"],
  [["--engine", "ferz", "hash=1"], '"hash=1" is not a setting'],
  [["--engine", "ferz", "elo=900", "option.uci_elo=1500"], "both an Elo and option.UCI_Elo"],
  [["--engine", "ferz", "option.EvalFile=typo.nnue"], "reports an error as its options are set"],
  [["--out", "absent", "--log", "absent/report.html"], "names a file that the arena writes"],
  [["--resume", "absent", "--nodes", "2"], "--nodes cannot be used with --resume"],
])("%j is one line of error", async (args, message) => {
  const { code, stderr } = await arena(args);
  expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
});

test("a match that was killed is finished by --resume", async () => {
  const cwd = withStartBook();
  const args = [...scripted("slow", 2), ...scripted(), ...FROM_START, "--games", "80", "--out", "match"];
  const child = spawn(process.execPath, [FERZ, "arena", ...args], { cwd, stdio: "ignore" });
  const exit = once(child, "exit");
  await vi.waitUntil(() => read(join(cwd, "match/games.jsonl")), PATIENTLY);
  child.kill("SIGKILL");
  await exit;
  // Its lock lapses after four seconds, of which this leaves one to wait.
  const [lock, renewedAt] = [join(cwd, "match/in-use.lock"), new Date(Date.now() - 3000)];
  if (existsSync(lock)) utimesSync(lock, renewedAt, renewedAt);

  expect(await json(["--resume", join(cwd, "match")])).toMatchObject({
    games: 80,
    draws: 80,
    complete: true,
  });
  const rounds = read(join(cwd, "match/games.pgn")).match(/^\[Round .*/gm);
  expect([rounds.length, new Set(rounds).size]).toEqual([80, 80]);
});

test.runIf(process.platform === "linux")(
  "Ctrl-C reports, and leaves no process behind, not even a hung engine's child",
  async () => {
    const cwd = withStartBook();
    const args = [
      ...scripted("hang", "pids"),
      ...scripted(),
      ...FROM_START,
      "--games",
      "1",
      "--out",
      "my match",
    ];
    const child = spawn(process.execPath, [FERZ, "arena", ...args], { cwd });
    const errors = text(child.stderr);
    const pids = await vi.waitUntil(() => read(join(cwd, "pids")).match(/\d+/g), PATIENTLY);
    const isRunning = (pid) => /^State:\s+[^Z\s]/m.test(read(`/proc/${pid}/status`));
    expect(pids.map(isRunning)).toEqual([true, true]);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([130, null]);
    expect(await errors).toContain("Go on with: ferz arena --resume 'my match'");
    await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), PATIENTLY);
  },
);

test("the ladder walks down to the floor and says that a random mover is off the scale", async () => {
  const cwd = scratchDirectory();
  const args = [
    ...scripted(),
    "handicap=1",
    "--depth",
    "1",
    "--elo",
    "1400",
    "--games",
    "6",
    "--out",
    "ladder",
  ];
  const result = await json(["ladder", ...args], cwd);
  expect(result).toMatchObject({
    offScale: "below",
    complete: true,
    verdict: expect.stringContaining("is off the scale"),
  });
  expect(result.rungs.slice(0, 2).map(({ elo }) => elo)).toEqual([1400, result.scale.min]);
  expect(await json(["--resume", "ladder"], cwd)).toEqual(result);
});

/** Stockfish, with its conversation passed through `rewrite`, and a bench that prints `nodes`. */
function build(directory, name, { rewrite = "", nodes = "5" }) {
  const { command, args } = unwrap(findStockfish());
  const source = `
    import { spawn } from "node:child_process";
    if (process.argv[2] === "bench") console.log(${nodes}, "nodes 1000 nps");
    else {
      const engine = spawn(${JSON.stringify(command)}, ${JSON.stringify(args)}, { stdio: ["pipe", "inherit", "inherit"] });
      engine.on("exit", () => process.exit());
      process.stdin.on("data", (text) => engine.stdin.write(String(text)${rewrite}));
    }`;
  writeFileSync(join(directory, name), source);
  return createHash("sha256").update(source).digest("hex");
}

test("the gate's exit code is its verdict, and its record names both builds", async () => {
  const cwd = scratchDirectory();
  const strong = build(cwd, "strong.mjs", {});
  // Not by its Skill Level, which picks moves at random: the seed alone must decide these games.
  const weak = build(cwd, "weak.mjs", { rewrite: '.replace("depth 5", "depth 1")' });
  build(cwd, "miscounting.mjs", { rewrite: '.replace("perft 4", "perft 3")' });
  build(cwd, "crashing.mjs", { rewrite: '.replace("go depth 5", "quit")' });
  build(cwd, "erratic.mjs", { nodes: "process.pid" });
  const gate = async (candidate, base, ...more) => {
    const limits = [
      "--depth",
      "5",
      "--seed",
      "7",
      "--concurrency",
      "1",
      "--resign",
      "--sprt",
      "elo1=200",
      "model=logistic",
      "alpha=0.2",
      "beta=0.2",
    ];
    const { code, stdout } = await arena(
      ["gate", "--candidate", candidate, "--base", base, ...limits, "--json", ...more],
      cwd,
    );
    return { code, ...JSON.parse(stdout) };
  };

  const { code, ...record } = await gate("strong.mjs", "weak.mjs", "--out", "gate");
  expect(code).toBe(0);
  expect(record).toMatchObject({
    verdict: "accepted",
    candidate: { sha256: strong },
    base: { sha256: weak },
    book: { name: "built-in" },
    seed: 7,
  });
  expect(JSON.parse(read(join(cwd, "gate/gate.json")))).toEqual(record);
  expect(await gate("weak.mjs", "strong.mjs")).toMatchObject({ code: 2, verdict: "rejected", stage: "sprt" });
  expect(await gate("miscounting.mjs", "weak.mjs")).toMatchObject({ code: 2, stage: "perft" });
  const skipped = await gate("miscounting.mjs", "weak.mjs", "--skip-perft", "--games", "1");
  expect(skipped).toMatchObject({ code: 3, stage: "sprt", skipped: ["perft"] });
  expect(await gate("strong.mjs", "crashing.mjs")).toMatchObject({ code: 1, verdict: "undecided" });
  expect(await gate("crashing.mjs", "weak.mjs")).toMatchObject({ code: 2, result: { games: 1 } });
  expect(await gate("erratic.mjs", "weak.mjs")).toMatchObject({ code: 2, stage: "bench" });
});

test("a tune finds Ferz's margins by itself, and ends with values that a match takes", async () => {
  const cwd = scratchDirectory();
  const args = ["--nodes", "100", "--max-moves", "2", "--games", "2", "--concurrency", "1"];
  const { stdout } = await arena(["tune", ...args, "--out", "tune"], cwd);
  const { tuned } = await json(["--resume", "tune"], cwd);
  const entries = Object.entries(tuned);
  expect(entries.length).toBeGreaterThan(20);
  expect(Object.keys(tuned).join()).not.toMatch(/\bHash|Threads|movesToPlan/);
  const words = entries.map(([name, value]) => `option.${name}=${value}`);
  expect(stdout).toContain(
    `\n${words.join(" ")}\n\n${entries.map((entry) => entry.join(", ")).join("\n")}\n`,
  );
  expect(await json(["--engine", "ferz", ...words, ...args], cwd)).toMatchObject({ games: 2 });
});

test("a whole fastchess command line runs", async () => {
  const cwd = withStartBook();
  const engine = (name) => ["-engine", `cmd=${SCRIPTED_ENGINE}`, `name=${name}`, "depth=9", "args=slow 1"];
  const rest =
    "-each proto=uci tc=inf plies=2 -openings file=start.epd format=epd -rounds 2 -repeat -recover";
  const test = "-sprt elo0=0 elo1=5 alpha=0.05 beta=0.05 -pgnout file=out.pgn";
  const result = await json([...engine("A"), ...engine("B"), ...`${rest} ${test}`.split(" ")], cwd);
  expect(result).toMatchObject({ games: 4, sprt: { elo1: 5 } });
  expect(result.match.engines[1]).toMatchObject({ name: "B", id: "Scripted slow", setup: "depth 2" });
  expect(read(join(cwd, "out.pgn")).match(/^\[Event /gm)).toHaveLength(4);
});

test("a bad PV is shown once, counted every time, logged, and fatal under --strict", async () => {
  const cwd = withStartBook();
  const engines = [...scripted("say", "info pv g1f3 e2e4|bestmove g1f3"), "name=Bad", ...scripted()];
  const args = [...engines, ...QUICK, "--games", "3", "--max-moves", "1"];
  const { code, stdout, stderr } = await arena([...args, "--log", "logs/uci.txt"], cwd);
  expect(code).toBe(0);
  expect(stderr.match(/^warning: /gm)).toHaveLength(1);
  expect(stderr).toContain(
    `illegal move e2e4 (half-move 2)\n  at ${START_FEN}\n  > position startpos\n  > go nodes 1\n`,
  );
  expect(stdout).toContain("Bad: illegal PV, in 3 searches");
  const log = read(join(cwd, "logs/uci.txt"));
  expect(log).toMatch(/^\S+T\S+Z setup \[Bad\] > uci$/m);
  expect(log).toMatch(/^\S+T\S+Z game 3 \[Bad\] < info pv g1f3 e2e4$/m);

  const strict = await arena([...args, "--strict", "--json"], cwd);
  expect(strict.code).toBe(1);
  expect(JSON.parse(strict.stdout).warnings).toMatchObject([
    { engine: 0, kind: "illegal-pv", count: 3, fen: START_FEN },
  ]);
});

test.each([
  [["--sprt"], 1, "There is no verdict"],
  [["--sprt", "--recover"], 0, "Faults decided 2 of the 2 games"],
  [[], 0, "Faults decided 2 of the 2 games"],
  [["--strict"], 1, "Faults decided 2 of the 2 games"],
])("against an engine that crashes, %j exits with %i", async (flags, expected, verdict) => {
  const args = [
    ...scripted(),
    ...scripted("crash-third"),
    ...QUICK,
    "--games",
    "2",
    "--out",
    "match",
    ...flags,
  ];
  const { code, stdout } = await arena(args, withStartBook());
  expect([code, stdout]).toEqual([expected, expect.stringContaining(verdict)]);
});

test("of two arenas started together in one directory, one is refused", async () => {
  const cwd = withStartBook();
  const args = (name) => [
    ...scripted(),
    `name=${name}`,
    ...scripted(),
    ...QUICK,
    "--games",
    "2",
    "--out",
    "match",
  ];
  const names = ["one", "other"];
  const runs = await Promise.all(names.map((name) => arena(args(name), cwd)));
  expect(runs.map(({ code }) => code).sort()).toEqual([0, 1]);
  const refused = runs.findIndex(({ code }) => code === 1);
  expect(runs[refused].stderr).toMatch(/already holds results|in use by another arena/);
  expect(read(join(cwd, "match/games.pgn")).match(/^\[White "(?:one|other)"/gm)).toEqual([
    `[White "${names[1 - refused]}"`,
  ]);
});

test.each([
  [[], "report.html"],
  [["ladder"], "games.pgn"],
])("%j leaves someone's %s alone", async (subcommand, name) => {
  const cwd = scratchDirectory();
  writeFileSync(join(cwd, name), "mine");
  const { code, stderr } = await arena([...subcommand, "--out", "."], cwd);
  expect([code, stderr, read(join(cwd, name))]).toEqual([
    1,
    expect.stringContaining(`already holds ${name}`),
    "mine",
  ]);
});

test.runIf(process.platform !== "win32")(
  "a timed game is played again if the arena was suspended",
  async () => {
    const cwd = withStartBook();
    const engines = [...scripted("slow", 500), "option.Log=log", ...scripted()];
    const limits = ["--tc", "60", "--book", "start.epd", "--games", "1", "--max-moves", "2", "--json"];
    const child = spawn(process.execPath, [FERZ, "arena", ...engines, ...limits], { cwd });
    const output = Promise.all([text(child.stdout), text(child.stderr)]);
    await vi.waitUntil(() => read(join(cwd, "log")).includes("\ngo "), PATIENTLY);
    child.kill("SIGSTOP");
    await sleep(1200);
    child.kill("SIGCONT");
    const [stdout, stderr] = await output;
    expect(stderr).toMatch(/stood still for [\d.]+ s, so game 1 is played again/);
    expect(JSON.parse(stdout)).toMatchObject({ games: 1, terminations: { "move-limit": 1 } });
  },
);

test("rate prints the ratings and the crosstable of what it is piped", async () => {
  const input = '[White "A=1"]\n[Black "B"]\n[Result "1/2-1/2"]\n[White "B"]\n[Black "C"]\n[Result "*"]\n';
  const { code, stdout, stderr } = await ferz(["arena", "rate", "-", "--anchor", "A=1=2500"], { input });
  expect([code, stderr]).toEqual([0, "warning: left out 1 game with no result, first at stdin:4\n"]);
  expect(stdout).toMatch(/^2 B +2500 ± \d+ .*50\.0%$[\s\S]*^2 B +0\.5\/1 +-$/m);
});
