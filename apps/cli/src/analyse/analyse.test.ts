import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readPgn } from "@ferz/notation";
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
  expect([code, tags.get("White"), tags.get("Club"), comments[0], result]).toEqual([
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
      `[%eval #1] Blunder. It allows mate in 1. ${moves[5].variations[0].moves[0].san} was best.`,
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
  [["-"], "stdin holds no game and no position"],
])("%j is one line of error", async (args, message) => {
  const { code, stdout, stderr } = await analyse(args, "");
  expect([code, stdout, stderr.split("\n")]).toEqual([
    1,
    "",
    [expect.stringContaining(`error: ${message}`), ""],
  ]);
});

test("Latin-1 is detected", async () => {
  const { stdout } = await analyse(["-"], Buffer.from('[White "Müller"]\n\n1. e4 *\n', "latin1"));
  expect(stdout).toContain('[White "Müller"]');
});
