// node check.mjs FILE uses an executable as a person would, with an empty environment, in a folder with spaces and
// accents. It imports only Node's modules, so it runs on any system without an install, and under Wine.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const IS_WINDOWS = process.platform === "win32";
const IS_WINE = IS_WINDOWS && "WINEPREFIX" in process.env;
const MATE_IN_ONE = "7k/8/6K1/8/8/8/8/R7 w - -";
const TABLES = join(import.meta.dirname, "../../packages/syzygy/tables");

const home = fs.mkdtempSync(join(tmpdir(), "Échecs à Noël "));
const executable = join(home, IS_WINDOWS ? "mon férz.exe" : "mon férz");
fs.copyFileSync(process.argv[2], executable);
fs.chmodSync(executable, 0o755);
// Wine's cmd.exe, unlike Windows', cannot read an escaped space in the name of a command.
const scripts = IS_WINE ? fs.mkdtempSync(join(tmpdir(), "lancé-")) : join(home, "R&D lancé");
fs.mkdirSync(scripts, { recursive: true });
after(() => {
  for (const folder of [scripts, home]) fs.rmSync(folder, { recursive: true, maxRetries: 20 });
});

function write(name, contents) {
  fs.writeFileSync(join(home, name), contents);
  return join(home, name);
}

const start = (args, env = {}) => spawn(executable, args, { cwd: home, env, timeout: 300_000 });

/** What a command that succeeds prints. */
async function ferz(args, { input, env } = {}) {
  const child = start(args, env);
  child.stdin.end(input);
  const texts = [child.stdout, child.stderr].map((stream) => stream.setEncoding("utf8").toArray());
  const [code] = await once(child, "close");
  const [stdout, stderr] = (await Promise.all(texts)).map((chunks) => chunks.join(""));
  assert.equal(code, 0, stderr);
  return stdout;
}

const uci = (...lines) => ferz([], { input: `${lines.join("\r\n")}\r\n` });

const match = (...args) => ["arena", "--nodes", "1000", "--max-moves", "10", "--json", ...args];

test("searches on two threads", async () => {
  const output = await uci(
    "uci",
    "setoption name Threads value 2",
    "go depth 10",
    `position fen ${MATE_IN_ONE}`,
    "go depth 5",
  );
  assert.match(output, /^uciok$.*^info depth 10 .*^bestmove [a-h].*^bestmove a1a8/ms);
  assert.doesNotMatch(output, /^info string/m);
});

test("probes tablebases on two threads", async () => {
  const folders = ["finales à 3", "finales à 4"].map((name) => join(home, name));
  for (const name of fs.readdirSync(TABLES).filter((name) => /^K[BN]+vK\./.test(name))) {
    const folder = folders[name.startsWith("KBNvK") ? 1 : 0];
    fs.mkdirSync(folder, { recursive: true });
    fs.copyFileSync(join(TABLES, name), join(folder, name));
  }
  const output = await uci(
    "setoption name Threads value 2",
    `setoption name SyzygyPath value ${folders.join(delimiter)}`,
    "position fen 8/2K5/4B3/3N4/8/8/4k3/8 w",
    "go depth 3",
  );
  assert.match(output, /^info depth 3 .*score cp 20000 .*tbhits [1-9]/m);
});

test("plays from a book, and keeps a log", async () => {
  // One entry: the start position's key, the move h2h4, a weight of 1, and four unused bytes.
  const book = write(
    "répertoire 1.bin",
    Buffer.from("463b96181691fc9c" + "03df" + "0001" + "00000000", "hex"),
  );
  const log = join(home, "journal d'été.log");
  const options = [`Debug Log File value ${log}`, "OwnBook value true", `BookFile value ${book}`];
  const output = await uci(...options.map((option) => `setoption name ${option}`), "go depth 5");
  assert.match(output, /^bestmove h2h4/m);
  assert.match(fs.readFileSync(log, "utf8"), /go depth 5.*bestmove h2h4/s);
});

test("ignores NODE_OPTIONS", async () => {
  assert.match(await ferz(["--version"], { env: { NODE_OPTIONS: "--require ./missing.js" } }), /^\d+\.\d+/);
});

test("counts moves", async () => {
  assert.equal(JSON.parse(await ferz(["perft", "5", "--json"])).nodes, 4_865_609);
});

test("benches the same tree on both back ends", async () => {
  const nodes = async (...flags) => /(\d+) nodes \d+ nps/.exec(await ferz(["bench", "2", ...flags]))[1];
  assert.equal(await nodes(), await nodes("--backend", "bigint"));
});

test("analyses a game, and solves a suite", async () => {
  const game = write("partie d'été.pgn", "1. f3 e5 2. g4 Qh4# 0-1\r\n");
  assert.match(await ferz(["analyse", game, "--depth", "6"]), /g4 ?(\?\?|\$4)/);
  const suite = write("problèmes.epd", `${MATE_IN_ONE} bm Ra8#;\r\n`);
  assert.match(await ferz(["suite", suite, "--depth", "4"]), /1 of 1/);
});

test("serves the page that it exports", async (t) => {
  await ferz(["play", "--export", "ma pàge"]);
  const names = fs.readdirSync(join(home, "ma pàge"));
  assert.ok(names.includes("index.html"));

  if (IS_WINE)
    return t.diagnostic("Node cannot connect to a server under Wine, so only the export was checked");
  const server = start(["play", "--port", "0"]);
  t.after(() => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  for (const name of names) {
    const response = await fetch(/http\S+/.exec(line)[0] + name);
    assert.ok(
      Buffer.from(await response.arrayBuffer()).equals(fs.readFileSync(join(home, "ma pàge", name))),
      name,
    );
  }
});

test("plays itself, is killed, and resumes the match", async () => {
  const directory = join(home, "résultats du match");
  const file = join(directory, "games.jsonl");
  const saved = () => (fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n").slice(0, -1) : []);

  const arena = start(
    match("--engine", "ferz", "--engine", "ferz", "--games", "20", "--concurrency", "1", "--out", directory),
  );
  const ended = once(arena, "exit");
  while (saved().length === 0 && arena.exitCode === null && !arena.killed) await sleep(5);
  arena.kill("SIGKILL");
  await ended;
  const before = saved();
  assert.ok(before.length > 0 && before.length < 20, `${before.length} games were saved`);

  const result = JSON.parse(await ferz(["arena", "--resume", directory, "--json"]));
  assert.deepEqual([result.games, result.complete], [20, true]);
  assert.deepEqual(saved().slice(0, before.length), before);
  assert.equal(fs.readFileSync(join(directory, "games.pgn"), "utf8").match(/^\[Result /gm).length, 20);
  assert.ok(!fs.existsSync(join(directory, "faults")));
  assert.ok(fs.existsSync(join(directory, "report.html")));
});

test("plays its own launcher", async () => {
  // Wine ignores the launcher's change of code page, so there it names the original file, whose path has no accents.
  execFileSync(IS_WINE ? process.argv[2] : executable, ["launcher", scripts]);
  const launcher = join(scripts, IS_WINDOWS ? "ferz-uci.cmd" : "ferz-uci");
  await ferz(match("--engine", "ferz", "--engine", `cmd=${launcher}`, "--games", "2", "--out", "lancé"));
  assert.ok(!fs.existsSync(join(home, "lancé", "faults")));
});

test("gives a batch file its arguments as text", { skip: !IS_WINDOWS }, async () => {
  write("spy.cjs", `require("fs").writeFileSync("args.json", JSON.stringify(process.argv.slice(2)));`);
  const batch = join(scripts, "engine.bat");
  fs.writeFileSync(batch, `@"%NODE%" spy.cjs %* <nul\r\n@"%FERZ%"\r\n`);
  const env = { NODE: process.execPath, FERZ: executable };
  const play = (words) =>
    ferz(
      match(
        "--engine",
        "ferz",
        "--engine",
        `cmd=${batch}`,
        ...words.map((word) => `arg=${word}`),
        "--games",
        "2",
      ),
      { env },
    );

  const words = ["two words", "a&b|c>d", "(é)", "C:\\dir\\"];
  await play(words);
  assert.deepEqual(JSON.parse(fs.readFileSync(join(home, "args.json"), "utf8")), words);
  await assert.rejects(play(['a"b']), /cannot take an argument with a double quote/);
});

test("carries Node's licence", async () => {
  assert.match(await ferz(["licences"]), /Node\.js is licensed for use as follows/);
});
