import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPgn } from "@ferz/notation";
import { SMALL_TABLES } from "@ferz/syzygy/testing";
import { findStockfish } from "@ferz/uci/client";
import { expect, test } from "vitest";
import { FERZ, ferz, run, scratchDirectory } from "../testing";

const MATE_IN_TWO = "r7/8/8/8/8/5k2/8/7K b - - 0 40";
const GAME = `[White "A \\"B\\""]
[Club "Home"]

{A trap} 1. e4 e5 (1... c5 {sharper} 2. Nf3) 2. Bc4 $1 Nc6 3. Qh5 Nf6 {oops} 4. Qxf7# 1-0
`;
const analyse = (args, input) => ferz(["analyse", ...args, "--depth", "7"], { input });

test("a position gets a board and its best lines", async () => {
  const { code, stdout } = await analyse([MATE_IN_TWO, "--lines", "2"]);
  expect(code).toBe(0);
  expect(stdout).toContain("8  r . . . . . . .");
  expect(stdout).toMatch(
    /Black to move\. Depth \d.*\n\n +#-2 {2}40\.\.\. K\w+ 41\. K\w+ R\w+#\n *\S+ {2}40\.\.\. .*\n$/,
  );
});

test("a FEN may come unquoted or on standard input", async () => {
  for (const { stdout } of [
    await analyse([...MATE_IN_TWO.split(" "), "--json"]),
    await analyse(["-", "--json"], `\ufeff${MATE_IN_TWO}\r\n`),
    await analyse(["-", "--json"], `FEN: "${MATE_IN_TWO}"`),
  ]) {
    expect(JSON.parse(stdout)).toMatchObject({ fen: MATE_IN_TWO, lines: [{ mate: -2 }, {}, {}] });
  }
});

test("a game is annotated, and keeps what it had", async () => {
  const file = join(scratchDirectory(), "game.pgn");
  writeFileSync(file, GAME);
  const { code, stdout, stderr } = await analyse([file]);
  const { tags, comments, moves, result } = readPgn(stdout)[0].value;
  expect([code, tags.get("White"), tags.get("Club"), comments[1], result]).toEqual([
    0,
    'A "B"',
    "Home",
    "A trap",
    "1-0",
  ]);
  expect(moves[1].variations[0].moves[0]).toMatchObject({ san: "c5", comments: ["sharper"] });
  expect(moves[2].glyphs).toEqual([1]);
  expect(moves[5]).toMatchObject({
    glyphs: [4],
    comments: [
      expect.stringContaining(
        `[%eval #1] Blunder. It allows mate in 1. ${moves[5].variations[0].moves[0].san} was best. Refutation: 4. Qxf7# [%ferz `,
      ),
      "oops",
    ],
  });
  expect(stderr).toMatch(/Black: accuracy \d+%, average loss \d{3} cp, .*1 blunder\n/);
  if (existsSync("/usr/games/pgn-extract")) {
    expect((await run("/usr/games/pgn-extract", ["-s", "--quiet"], { input: stdout })).stderr).toBe("");
  }
});

test("a bad game is reported by number, and the rest go on", async () => {
  const { code, stdout, stderr } = await analyse(["-", "--json"], `1. d4 d5 *\n1. e4 e5 2. Ke3 *\n${GAME}`);
  const error = "stdin:2: game 2: move 2: Ke3 is not a legal move";
  expect([code, stderr]).toEqual([1, expect.stringContaining(`error: ${error}\n`)]);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { game: 1, moves: [{ san: "d4", color: "white" }, { uci: "d7d5" }] },
    { game: 2, error },
    { game: 3, black: { blunder: 1 } },
  ]);
});

test("a game is printed before the input ends", async () => {
  const child = spawn(process.execPath, [FERZ, "analyse", "-", "--depth", "1", "--json"]);
  child.stdin.write("1. d4 *\n");
  const [first] = await once(child.stdout, "data");
  child.stdin.end();
  expect([JSON.parse(first).game, await once(child, "exit")]).toEqual([1, [0, null]]);
});

test.each([
  [["nowhere/games.pgn"], "cannot read nowhere/games.pgn: no such file"],
  [["8/8/8/3k4/8/8/P7/8 w - - 0 1"], "invalid FEN: White has 0 kings"],
  [["8/8/8/3k4/8/8/K7 w"], "invalid FEN: "],
  [[MATE_IN_TWO, "--syzygy-path", "nowhere"], "no tablebases were found in nowhere"],
  [[MATE_IN_TWO, "--output", "nowhere/out"], "cannot write nowhere/out: no such file or directory"],
  [["-"], "stdin holds no game and no position"],
])("%j is one line of error", async (args, message) => {
  const { code, stdout, stderr } = await analyse(args, "");
  expect([code, stdout, stderr.split("\n")]).toEqual([
    1,
    "",
    [expect.stringContaining(`error: ${message}`), ""],
  ]);
});

test("the encoding is detected, unless it is given", async () => {
  const input = Buffer.from('[White "Müller"]\n\n1. e4 *\n', "latin1");
  const { stdout, stderr } = await analyse(["-"], Buffer.concat([input, input]));
  expect(stdout).toContain('[White "Müller"]');
  expect(stderr.match(/warning.*/g)).toEqual([
    "warning: stdin: text that is not UTF-8 is read as windows-1252",
  ]);
  expect((await analyse(["-", "--encoding", "utf8"], input)).stderr).toContain(
    "stdin:1: game 1: some letters are lost",
  );
});

const BAD_GAME = '[Event "Bad"]\n\n1. e4   e5 2. Ke3 {as it came} *';

test("by nodes, the output is the same at any concurrency, and has every game in order", async () => {
  const directory = scratchDirectory();
  const [input, output] = [join(directory, "in.pgn"), join(directory, "out.pgn")];
  writeFileSync(input, `${GAME}\n${BAD_GAME}\n\n1. d4 (1. d5) *\n${GAME}`);
  const flags = ["--nodes", "2000", "--concurrency"];
  const { code, stdout, stderr } = await ferz(["analyse", input, ...flags, "3", "--output", output]);
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("in.pgn:10: game 3: in a variation, move 1: d5 is not a legal move");

  const written = readFileSync(output, "utf8");
  const texts = readPgn(written).map(({ value }) => value.text);
  expect(texts).toEqual([
    expect.stringContaining("Blunder"),
    BAD_GAME,
    expect.stringContaining("(1. d5)"),
    texts[0],
  ]);
  expect((await ferz(["analyse", output, ...flags, "1"])).stdout).toBe(written);
  expect((await ferz(["analyse", output, "--output", output])).stderr).toContain("out.pgn: it is the input");
  expect(readFileSync(output, "utf8")).toBe(written);
});

test.each(["ferz", ...(findStockfish().ok ? ["stockfish"] : [])])(
  "--engine %s reviews a game",
  async (engine) => {
    const { code, stdout } = await analyse(["-", "--engine", engine], `${GAME}\n1. e4 -- 2. d4 *`);
    const [{ tags, moves }] = readPgn(stdout).map(({ value }) => value);
    expect([code, tags.get("Annotator").toLowerCase()]).toEqual([
      0,
      expect.stringContaining(`ferz with ${engine}`),
    ]);
    expect(moves[5].comments[0]).toMatch(/^\[%eval #1\] Blunder/);
  },
);

test("an engine that crashes costs only that game its review", async () => {
  const engine = join(scratchDirectory(), "fragile.cjs");
  writeFileSync(
    engine,
    `let move;
    require("readline").createInterface(process.stdin).on("line", (line) => {
      if (line.includes("d2d4") || line === "quit") process.exit(3);
      if (line.startsWith("position")) move = line.includes("moves") ? "e7e5" : "e2e4";
      console.log({ uci: "uciok", isready: "readyok", go: "info score cp 20\\nbestmove " + move }[line.split(" ")[0]] ?? "");
    });`,
  );
  const { code, stdout, stderr } = await analyse(
    ["-", "--engine", engine, "--concurrency", "1"],
    "1. d4 *\n1. e4 *",
  );
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: stdin:1: game 1: .* crashed/m)]);
  expect(stdout).toMatch(/^1\. d4 \*\n\n.*1\. e4\s\{\[%eval -0\.20\]/s);
});

test("tablebases prove a win that the search is too shallow for", async () => {
  const { stdout } = await analyse(["8/8/8/4k3/8/8/8/KBN5 w", "--json", "--syzygy-path", SMALL_TABLES]);
  expect(JSON.parse(stdout).lines[0].score).toBeGreaterThan(19_000);
});
