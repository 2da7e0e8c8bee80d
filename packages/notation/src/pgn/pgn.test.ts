import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { formatFen } from "@ferz/board";
import { stagesOf } from "@ferz/movegen";
import { anyGames, chess960Games, standardGames } from "@ferz/movegen/arbitraries";
import { unwrap } from "@ferz/types";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  describePgnError,
  formatPgn,
  formatTree,
  formatUciMove,
  readPgn,
  replayPgn,
  streamPgn,
  treeOfGame,
} from "..";

const replay = (text) => readPgn(text).map((entry) => (entry.ok ? replayPgn(entry.value) : entry));
const mainLines = (text) =>
  replay(text).map((game) =>
    game.ok
      ? stagesOf(game.value)
          .slice(1)
          .map((stage) => formatUciMove(stage.lastMove))
          .join(" ")
      : describePgnError(game.error, "a.pgn"),
  );
const first = (text) => unwrap(readPgn(text)[0]);

const SOUP = fc.string({
  unit: fc.constantFrom(
    ...'[]{}();"\\%$!?*. \n\r',
    "\r\n",
    '[Event "a"]',
    "1.",
    "e4",
    "e5",
    "1-0",
    "[FEN ",
    "é",
  ),
  maxLength: 40,
  size: "max",
});

describe("reading", () => {
  test.each([
    ['[Event "a"]\r\n\r\n1. d4 d5 *\r\n'.repeat(2), ["d2d4 d7d5", "d2d4 d7d5"]],
    ["{intro} 1. e4 (1. d4 d5 (1... Nf6)) e5 $1 *", ["e2e4 e7e5"]],
    ["1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0 *", ["e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1"]],
    ['\ufeffMy games (2024)\r\r[Event "a"]\r1.e4!? +- 1…e5 ; rest {\r%skipped\r2 Nf3', ["e2e4 e7e5 g1f3"]],
    ["1. e4 1-0 1. d4 ½-½\n1. c4\n\n1. b3", ["e2e4", "d2d4", "c2c4", "b2b3"]],
    ['[Event "a"]\n\n[Event "b"]\n1. e4\n[White "c"]\n1. d4', ["", "e2e4", "d2d4"]],
    ['[fen "4k3/8/8/8/8/8/8/4K3 b - - 0 9"]\n9... Kd7', ["e8d7"]],
    ['[Variant "Chess960"][FEN "4k3/8/8/8/8/8/8/5KR1 w K - 0 1"] 1. O-O', ["f1g1"]],
    ["My Petrov (C42)\n\n1. e4 e5", ["e2e4 e7e5"]],
    ["1.E4 E5 2.NF3\n\n1. d4", ["e2e4 e7e5 g1f3", "d2d4"]],
    ["", []],
  ])("%j", (text, lines) => {
    expect(mainLines(text)).toEqual(lines);
  });

  test.each([
    ["1. e4 e5\n2. Ke3 Nc6 3. Nf3 *", "2: game 1: move 2: Ke3 is not a legal move"],
    ["1. d4 d5 2. Nf3 Nf6 3. Nd2 *", "1: game 1: move 3: Nd2 is ambiguous: it could be Nbd2 or Nfd2"],
    ["1. e4 {open\n e5 *", '1: game 1: a comment is never closed by "}"'],
    ["1. e4\n(1. d4 *", "2: game 1: a variation is never closed"],
    ["1. e4 ) *", '1: game 1: ")" closes no variation'],
    ["[White Tal]\n1. e4 *", '1: game 1: a tag must look like [Name "value"]'],
    ['[FEN "8/8 w"] *', "1: game 1: in the FEN tag, "],
    ['[Variant "Atomic"] 1. e4 *', "1: game 1: the variant is Atomic"],
    [`1. e4 ${"(1. e4 ".repeat(5000)}`, "1: game 1: variations nest over 200 deep"],
  ])("a fault spoils only its own game (%#)", (text, message) => {
    expect(mainLines(`${text}\n\n[Event "next"]\n1. c4 {fine} *`)).toEqual([
      expect.stringContaining(`a.pgn:${message}`),
      "c2c4",
    ]);
  });

  test("what is not PGN at all is refused in one message", () => {
    expect(mainLines(gzipSync("1. e4 *").toString())).toEqual([expect.stringContaining("compressed")]);
    expect(mainLines("e4 ".repeat(2_000_000))).toEqual([expect.stringContaining("over 4000000 characters")]);
  });

  test("tags are unescaped, and read even where nobody escaped them", () => {
    const { tags } = first('[A "x\\"]\\\\"] [B "O"Kelly"]\n[C "D:\\games\\"]');
    expect(Object.fromEntries(tags)).toEqual({ A: 'x"]\\', B: 'O"Kelly', C: "D:\\games\\" });
  });

  test("any text, cut into any chunks, reads as it does whole", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(SOUP, { maxLength: 4 }), async (chunks) => {
        const entries = [];
        for await (const entry of streamPgn(chunks)) entries.push(entry);
        expect(entries).toEqual(readPgn(chunks.join("")));
        expect(mainLines(chunks.join(""))).toHaveLength(entries.length);
      }),
      { numRuns: 1000 },
    );
  });
});

describe("writing", () => {
  test("comments, glyphs and variations survive", () => {
    const text = formatPgn(first("{intro} 1.e4! {a\n b} (1.d4 d5 ({or} 1...Nf6 =)) e5 2.Nf3 1-0 {resigns}"));
    expect(text.split("\n\n")[1].replaceAll("\n", " ")).toBe(
      "{intro} 1. e4 $1 {a b} (1. d4 d5 ({or} 1... Nf6 $10)) 1... e5 2. Nf3 {resigns} 1-0",
    );
  });

  const NASTY = 'a"] \\ } \n\n[Event "b"] {';
  const written = (game, tags = []) => {
    const annotations = Array(3).fill({ comments: [NASTY] });
    return formatTree(
      treeOfGame(game, { tags: Object.fromEntries([["White", NASTY], ...tags]), annotations }),
    );
  };

  test("a game reads back, whatever its tags and comments hold", () => {
    fc.assert(
      fc.property(anyGames, (game) => {
        const text = written(game);
        expect(replay(text).map((read) => formatFen(unwrap(read).position))).toEqual([
          formatFen(game.position),
        ]);
        expect(first(text).tags.get("White")).toBe(NASTY.replaceAll("\n", " "));
      }),
    );
  });

  test.runIf(existsSync("/usr/games/pgn-extract"))("pgn-extract reads it silently", () => {
    const input = [
      ...fc.sample(standardGames, 25).map((game) => written(game)),
      ...fc.sample(chess960Games, 25).map((game) => written(game, [["Variant", "Chess960"]])),
    ].join("");
    const { stdout, stderr } = spawnSync("/usr/games/pgn-extract", ["-s", "--quiet"], {
      input,
      encoding: "utf8",
    });
    expect(stderr).toBe("");
    expect(stdout.match(/^\[Site /gm)).toHaveLength(50);
  });
});

const FILES = join(import.meta.dirname, "../../../../../shared/data/pgn");

test.runIf(existsSync(FILES))("files from other programs give their games' lengths, or say why not", () => {
  const outcomes = readdirSync(FILES).map((name) => [
    name.replace(".pgn", ""),
    replay(readFileSync(join(FILES, name), "utf8")).map((game) =>
      game.ok ? game.value.plies : game.error.message.match(/Z0|Antichess|Crazyhouse/)?.[0],
    ),
  ]);
  expect(Object.fromEntries(outcomes)).toEqual({
    "anastasian-lewis": ["Z0"],
    "antichess-programfox": ["Antichess", "Antichess"],
    "chessbase-empty-line": [134],
    "cutechess-fischerrandom": [120, 99, 70, 107],
    "headers-and-moves-on-the-same-line": ["Antichess", "Antichess", "Antichess"],
    "kasparov-deep-blue-1997": [89, 89, 95, 111, 98, 37],
    "knightvuillaume-jannlee-zh-lichess": ["Crazyhouse"],
    "leading-whitespace": [5, 5, 5, 5],
    "molinari-bordais-1979": [10],
    "nepomniachtchi-liren-game1": [97],
    "pathological-headers": [0],
    "saturs-jannlee-zh-lichess": ["Crazyhouse"],
    "stockfish-learning": [154],
    "uci-moves": [113],
    "utf8-bom": [0, 0],
  });
});
