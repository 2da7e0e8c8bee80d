import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { gzipSync } from "node:zlib";
import { formatFen } from "@ferz/board";
import { gameHistory } from "@ferz/movegen";
import { anyGames, chess960Games, standardGames } from "@ferz/movegen/arbitraries";
import { unwrap } from "@ferz/types";
import { PUBLIC_DATA } from "@ferz/types/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  annotateNode,
  describePgnError,
  endOfLine,
  formatMovetext,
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
      ? gameHistory(game.value)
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
    ["1. e4 e5 2. Nf3 Nc6 3... Nd4 *", "1: game 1: move 3: Nd4 is numbered as Black's move"],
    ["1. e4 {open\n e5 *", '1: game 1: a comment is never closed by "}"'],
    ["1. e4\n(1. d4 *", "2: game 1: a variation is never closed"],
    ["[White Tal\n1. e4 *", '1: game 1: a tag must look like [Name "value"]'],
    ['[FEN "8/8 w"] *', "1: game 1: in the FEN tag, "],
    ['[Variant "Atomic"] 1. e4 *', "1: game 1: the variant is Atomic"],
    [`1. e4 ${"(1. e4 ".repeat(5000)}`, "1: game 1: variations nest over 200 deep"],
  ])("a fault spoils only its own game (%#)", (text, message) => {
    expect(mainLines(`${text}\n\n[Event "next"]\n1. c4 {fine} *`)).toEqual([
      expect.stringContaining(`a.pgn:${message}`),
      "c2c4",
    ]);
  });

  const told = (text) =>
    readPgn(text).map((entry) => {
      const { moves, result, warnings } = unwrap(entry);
      unwrap(replayPgn(entry.value));
      const words = moves.flatMap(({ san, glyphs = [] }) => [san, ...glyphs.map((glyph) => `$${glyph}`)]);
      return [...words, result, ...warnings.map(({ line, message }) => `| ${line}: ${message}`)].join(" ");
    });
  const SCHOLAR = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6";
  const PAWN = '[FEN "8/P6k/8/8/8/8/8/K7 w"]';

  test.each([
    // Numbers that cannot be meant as a side are only a hint.
    ["1. e4 e5 2. Nf3 {a} 2. Nc6", "e4 e5 Nf3 Nc6 *"],
    ["1. e4 2. e5 3. Nf3", "e4 e5 Nf3 *"],
    ['[Result "1-0"]\n1. e4\n1. e5\n2. Nf3\n2. Nc6 1-0', "e4 e5 Nf3 Nc6 1-0"],
    ["1. e4\n\n1. e5\n\n7. Nf3", "e4 e5 Nf3 *"],
    [
      '[A "b"]\n1. e4 e5\n1. Nf3 Nc6',
      "e4 e5 Nf3 Nc6 * | 3: move 1 comes again, and is read as the same game",
    ],
    ['[A "b"]\n1. e4 e5\n\n1. d4', "e4 e5 * | 4: move 1 comes again, and is read as a new game", "d4 *"],
    // Words run together.
    [`${SCHOLAR} 4. Qxf7#1-0`, "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7# 1-0"],
    [
      "1. d4 d5 2. c4 e61-0 1. e40-1 1. d41/2-1/2 1. c4* 1. b3$11-0",
      "d4 d5 c4 e6 1-0",
      "e4 0-1",
      "d4 1/2-1/2",
      "c4 *",
      "b3 $1 1-0",
    ],
    ['[FEN "4k3/8/8/8/8/8/8/4K2R w K"] 1. 0-01-0', "0-0 1-0"],
    ["1.e4 e52.Nf3+- Nc6= 3.Bb5N", "e4 e5 Nf3 $18 Nc6 $10 Bb5 $146 *"],
    [`${PAWN} a7a8N`, "a7a8N *"],
    // Words come apart.
    ["1. e4 f5 2. Qh5 + g6 1 - 0", "e4 f5 Qh5 g6 1-0"],
    [`${SCHOLAR} 4. Qxf7 mate`, "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7 *"],
    [`${PAWN} a8 =Q * ${PAWN} a8(N)`, "a8 =Q *", "a8(N) *"],
    // Stray brackets.
    ["1. e4 e5 (1... c5)) 2. Nf3", 'e4 e5 Nf3 * | 1: a ")" that closes no variation is skipped'],
    ["1. e4 {a}\n} e5", 'e4 e5 * | 2: a "}" that closes nothing is skipped'],
    ["1. e4\n[see diagram]\ne5", "e4 e5 * | 2: [see diagram] is no tag, and is skipped"],
    ["1. e4 {a {b} c} e5 [%clk 0:01:00]", "e4 e5 *"],
    ["1. e4 {a e5 2. d4 {b} c5", 'e4 c5 * | 1: a comment holds a "{": if its "}" is missing, it hides moves'],
    // Titles.
    ['Games with e4\n[Event "a"]\n1. d4', 'd4 * | 1: "Games with e4" is outside any game, and is skipped'],
    [
      "1. e4 *\n\nRound two\n\n1. d4 *\n=== [x] The end",
      "e4 *",
      'd4 * | 3: "Round two" is outside any game, and is skipped | 6: "=== [x] The end" is outside any game, and is skipped',
    ],
    [
      "Tal - Botvinnik 1-0\ne4 games (part 2)\nGames with 1. e4 e5\n1. d4",
      'd4 * | 1: "Tal - Botvinnik 1-0 e4 games (part 2) Games with 1. e4 e5" is outside any game, and is skipped',
    ],
    [
      'Spanish: 1. e4 e5 2. Nf3\n[A "b"] 1. d4',
      "d4 * | 2: the text above the tags has moves, but is skipped as a title",
    ],
    // Tags and results.
    ['[Round "1"]\n\n[Round "2"]\n', "*", "*"],
    ['[Round "1"]\n[Round "2"]\n', '* | 2: a second Round tag replaces "1"'],
    ['[Result "1-0"] 1. e4 0-1', 'e4 0-1 | 1: the Result tag "1-0" is replaced by 0-1'],
    ['[Result "+--"] +--', "1-0"],
    ['[FEN "7k/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w KQ - 0 1"] 1. e4', "e4 *"],
  ])("%j is read as it is meant", (text, ...games) => {
    expect(told(text)).toEqual(games);
  });

  test.each(["[Event Open 3]", '[Event "Open 3]', '[Event Open 3"]', '[Event "Open 3"', "[Event 'Open 3']"])(
    "%s is a tag",
    (tag) => {
      expect(Object.fromEntries(first(`${tag}\n[Round 3]\n1. e4`).tags)).toEqual({
        Event: "Open 3",
        Round: "3",
      });
    },
  );

  test("a null move passes the turn only where it is asked for, and never in check", () => {
    expect(replayPgn(first("1. d4 Z0 2. c4"), { nullMoves: true }).value.plies).toBe(3);
    expect(replayPgn(first("1. d4 Z0 2. c4")).error.message).toMatch(/Z0 passes the turn/);
    expect(replayPgn(first("1. e4 f5 2. Qh5+ --"), { nullMoves: true }).error.message).toMatch(/in check/);
  });

  test("each game keeps its own text, even one that cannot be read", () => {
    const games = ['[A "b"]\n\n1. e4 {c\nd} 1-0', "1. d4 (1. c4 *", '[A "c"] 1. b3 *', "1. g3"];
    const entries = readPgn(`Title\n${games[0]} ${games[1]}\n\n${games[2]}\n${games[3]}`);
    expect(entries.map((entry) => (entry.value ?? entry.error).text)).toEqual(games);
  });

  test.each([
    ['1. e4 1-0\n{a}\n; b\n[A "b"] 1. d4 *', "1. e4 {a} {b}", "1. d4"],
    ["1. e4 1-0\r\n{a\r\n\r\nb}\r\n\r\n1. d4 *\n\n{c}\n", "1. e4 {a b}", "1. d4 {c}"],
    ["1. e4 1-0\n{a} 1. d4 *\n\n{b}\n1. c4 *", "1. e4", "{a} 1. d4", "{b} 1. c4"],
  ])("a comment after a result stays with its game in %j", (text, ...games) => {
    const entries = readPgn(text).map(unwrap);
    expect(entries.map((game) => formatMovetext(game, 0))).toEqual(games);
    expect(entries.map((game) => formatMovetext(first(game.text), 0))).toEqual(games);
  });

  test("a comment that could belong to either of two games gets a warning", () => {
    expect(told('1. e4 *\n\n{a}\n\n[A "b"] 1. d4')).toEqual([
      "e4 *",
      "d4 * | 5: a comment between two games is read as the start of the second",
    ]);
  });

  test("a stream that falls silent gives up its last game, and a late comment is reported", async () => {
    const source = new PassThrough({ encoding: "utf8" });
    const entries = streamPgn(source);
    source.write("1. e4 1-0\n");
    expect(unwrap((await entries.next()).value).result).toBe("1-0");
    source.end("{late}");
    expect((await entries.next()).value.error).toMatchObject({ text: "{late}" });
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
    const tree = treeOfGame(game, Object.fromEntries([["White", NASTY], ...tags]));
    const commented = (edited, path) => annotateNode(edited, path, { comments: [NASTY] });
    return formatTree([[], endOfLine(tree)].reduce(commented, tree));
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

const FILES = join(PUBLIC_DATA, "pgn");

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
