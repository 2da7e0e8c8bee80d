import { legalMoves } from "@ferz/movegen";
import { anyGames } from "@ferz/movegen/arbitraries";
import { unwrap } from "@ferz/types";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  addLine,
  annotateNode,
  deleteLine,
  describePgnError,
  endOfLine,
  followPath,
  formatTree,
  formatUciMove,
  gameAt,
  mainLine,
  makeMainLine,
  nodeAt,
  promoteLine,
  readPgn,
  treeOfGame,
  treeOfPgn,
  walk,
} from "..";

const read = (text) => unwrap(treeOfPgn(unwrap(readPgn(text)[0])));
const treeOf = (text) => read(text).tree;
const movetext = (tree) => formatTree(tree).split("\n\n")[1].replaceAll("\n", " ");

describe("reading", () => {
  test("variations are played, and written in SAN", () => {
    const tree = treeOf("1. e4 e5 ({or} 1... c7c5 2. nf3 (2. c3) (2. Nc3)) (1... e6 (1... d6)) 2. Nf3 *");
    expect(nodeAt(tree, [0]).children.map(({ move }) => move.san)).toEqual(["e5", "c5", "e6", "d6"]);
    expect(nodeAt(tree, [0, 1, 1])).toEqual({
      move: { san: "c3", uci: "c2c3" },
      fen: "rnbqkbnr/pp1ppppp/8/2p5/4P3/2P5/PP1P1PPP/RNBQKBNR b KQkq - 0 2",
      comments: [],
      glyphs: [],
      children: [],
    });
    expect(movetext(tree)).toBe(
      "1. e4 e5 ({or} 1... c5 2. Nf3 (2. c3) (2. Nc3)) (1... e6) (1... d6) 2. Nf3 *",
    );
  });

  test.each([
    ["1. e4 e5\n(1... c5 2. Ke3 $2 {why} 2... d6 (2... a6)) 2. Nf3 *", "move 2: Ke3 is not a legal move"],
    ["1. e4 e5 (1... c5)\n({or} 1... e4 2. d4) (1... d5) 2. Nf3 *", "move 1: e4 is not a legal move"],
  ])("an illegal move in a variation is a warning, and is kept (%#)", (text, cause) => {
    const { tree, warnings } = read(text);
    expect(warnings.map((warning) => describePgnError(warning))).toEqual([
      `line 2: game 1: in a variation, ${cause}`,
    ]);
    expect(mainLine(tree).map(({ move }) => move.san)).toEqual(["e4", "e5", "Nf3"]);
    expect(movetext(tree)).toBe(text.replace("\n", " "));
  });

  test.each([
    ["3. Bb5 (3... Nd4) a6", "3. Bb5 a6 (3... Nd4)", "by its number, the variation Nd4 replaces a6"],
    ["3. Bb5 (...Nd4) a6", "3. Bb5 a6 (3... Nd4)", "by its number, the variation Nd4 replaces a6"],
    ["3. Bb5 (3.\n... Nd4) a6", "3. Bb5 a6 (3... Nd4)", "by its number, the variation Nd4 replaces a6"],
    ["3. Bb5 (3…Nd4)", "3. Bb5 (3. Bb5 Nd4)", "by its number, the variation Nd4 continues the line"],
    ["3. Bb5 a6 (3. Nd4)", "3. Bb5 (3. Nd4) 3... a6", "by its number, the variation Nd4 replaces Bb5"],
    [
      "3. Bb5 (7... Nd4) a6",
      "3. Bb5 (7... Nd4) 3... a6",
      "Nd4 is numbered as Black's move, but it is White's turn",
    ],
    [
      "3. Bb5 (3. a3 4. Nd4)",
      "3. Bb5 (3. a3 4. Nd4)",
      "Nd4 is numbered as White's move, but it is Black's turn",
    ],
  ])("a move keeps the side that its number gives in %j", (text, written, warning) => {
    const { tree, warnings } = read(`1. e4 e5 2. Nf3 Nc6 ${text} *`);
    expect(movetext(tree)).toBe(`1. e4 e5 2. Nf3 Nc6 ${written} *`);
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining(warning)]);
    expect(treeOf(formatTree(tree)).root).toEqual(tree.root);
  });

  test("commands are data, and those not understood stay text", () => {
    const tree = treeOf(
      "1. e4 {[%clk 1:02:03.4] good [%eval -0.35,12][%emt 0:00:01]} {[%cal Ge2e4, Rd1h5] [%csl Yd4] [%csl Xd4]} e5 {[%eval #-3]}",
    );
    expect(nodeAt(tree, [0])).toMatchObject({
      comments: ["good [%emt 0:00:01]", "[%csl Xd4]"],
      clock: 3_723_400,
      evaluation: { score: -35, depth: 12 },
      arrows: [
        { color: "green", from: "e2", to: "e4" },
        { color: "red", from: "d1", to: "h5" },
      ],
      circles: [{ color: "yellow", square: "d4" }],
    });
    expect(nodeAt(tree, [0, 0])).toMatchObject({ comments: [], evaluation: { mate: -3 } });
  });

  test.each([
    ["M1", { mate: 1 }],
    ["-M2", { mate: -2 }],
    ["M-2", { mate: -2 }],
    ["35,18", { score: 35, depth: 18 }],
    ["-3", { score: -300 }],
  ])("the evaluation %s is read", (text, evaluation) => {
    expect(nodeAt(treeOf(`1. e4 {[%eval ${text}]}`), [0]).evaluation).toEqual(evaluation);
  });

  test.each(["--", "Z0", "0000", "@@@@", "null", "pass", "<>"])("%s passes the turn", (word) => {
    expect(movetext(treeOf(`1. d4 ${word} 2. c4`))).toBe("1. d4 -- 2. c4 *");
  });

  test.each([
    ["rkrnnbbq/pppppppp/8/8/8/8/PPPPPPPP/RKRNNBBQ w KQkq - 0 1", "1. e4", true],
    ["4k3/8/8/8/8/8/8/1K5R w K - 0 1", "1. O-O", true],
    ["4k3/8/8/8/8/8/8/1K5R w KQkq - 0 1", "1. Rh2", false],
  ])("%s with %s is Chess960: %s", (fen, moves, chess960) => {
    const tree = treeOf(`[FEN "${fen}"] ${moves}`);
    expect([tree.chess960, formatTree(tree).includes('[Variant "Chess960"]')]).toEqual([chess960, chess960]);
  });

  test("move number 0 is written as 1", () => {
    expect(formatTree(treeOf('[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 0"] 1. e4'))).toContain(
      ' w - - 0 1"]\n\n1. e4',
    );
  });

  test("a very long game needs no deep stack", () => {
    const tree = treeOf("Nf3 Nf6 Ng1 Ng8 ".repeat(3000));
    expect(formatTree(annotateNode(tree, endOfLine(tree), { glyphs: [1] }))).toMatch(/Ng8\s\$1\s\*/);
  });
});

describe("editing", () => {
  const tree = treeOf("1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) 2. Nf3 *");

  test("a line follows the moves that are there, and adds the rest", () => {
    const edit = unwrap(addLine(tree, [0], ["c7c5", "Nc3", "Nc6"]));
    expect(edit.path).toEqual([0, 1, 2, 0]);
    expect(movetext(edit.tree)).toBe("1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) (2. Nc3 Nc6)) 2. Nf3 *");
    expect(nodeAt(edit.tree, [0, 0])).toBe(nodeAt(tree, [0, 0]));
    expect(unwrap(addLine(tree, [], ["e4", "c5"]))).toEqual({ tree, path: [0, 1] });
    expect(addLine(tree, [], ["e4", "e4"]).error).toBe("e4 is not a legal move");
  });

  test.each([
    [promoteLine, [0, 1, 0, 0], "1. e4 e5 (1... c5 2. c3 (2. Nf3) 2... d5) 2. Nf3 *"],
    [makeMainLine, [0, 0, 0, 0], "1. e4 c5 (1... e5 2. Nf3) 2. c3 (2. Nf3) 2... d5 *"],
    [deleteLine, [0, 1, 1], "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 *"],
  ])("%o", (change, path, text) => {
    const edit = change(tree, [0, 1, 1, 0]);
    expect([edit.path, movetext(edit.tree)]).toEqual([path, text]);
    expect(() => change(tree, [0, 5])).toThrow("no such path");
  });

  test("a path follows its moves into an edited tree", () => {
    const twins = treeOf("1. e4 (1. d4) (1. e4 e5) *");
    expect(followPath(twins, [2, 0], deleteLine(twins, [1]).tree)).toEqual([1, 0]);
    expect(followPath(twins, [2, 0], treeOf("1. d4 (1. e4) *"))).toEqual([1]);
  });

  test("illegal moves never get into the main line", () => {
    const edit = promoteLine(treeOf("1. e4 e5 (1... c5 2. Ke3 d6) *"), [0, 1]);
    expect(movetext(edit.tree)).toBe("1. e4 c5 {2. Ke3 d6} (1... e5) *");
  });
});

describe("reading and writing", () => {
  const square = fc.constantFrom("a1", "e4", "h8");
  const color = fc.constantFrom("green", "red", "yellow", "blue");
  const words = fc.string({ unit: fc.constantFrom(..."ab é%[]();}\n", "1-0", '[Event "x"]', "[%emt 1]") });
  const annotations = fc.record(
    {
      comments: fc.array(words, { maxLength: 2 }),
      glyphs: fc.array(fc.nat(255), { maxLength: 2 }),
      clock: fc.nat(),
      evaluation: fc.oneof(
        fc.record(
          { score: fc.integer({ min: -9999, max: 9999 }), depth: fc.nat(99) },
          { requiredKeys: ["score"] },
        ),
        fc.record({ mate: fc.integer({ min: -99, max: 99 }) }),
      ),
      arrows: fc.array(fc.record({ color, from: square, to: square }), { maxLength: 2 }),
      circles: fc.array(fc.record({ color, square }), { maxLength: 2 }),
    },
    { requiredKeys: [] },
  );

  test("any tree reads back as itself", () => {
    fc.assert(
      fc.property(anyGames, fc.array(fc.tuple(fc.nat(), fc.nat(), annotations)), (game, edits) => {
        let tree = treeOfGame(game);
        for (const [where, choice, changes] of edits) {
          const visits = [...walk(tree)];
          let { path } = visits[where % visits.length];
          const moves = legalMoves(gameAt(tree, path).position).map((move) => formatUciMove(move, true));
          if (moves.length > 0)
            ({ tree, path } = unwrap(addLine(tree, path, [moves[choice % moves.length]])));
          if (choice % 3 === 0) ({ tree, path } = promoteLine(tree, path));
          tree = annotateNode(tree, path, changes);
        }
        const again = treeOf(formatTree(tree));
        expect(again.root).toEqual(tree.root);
        expect(formatTree(again)).toBe(formatTree(tree));
      }),
      { numRuns: 40 },
    );
  });

  test("any game that can be read, however odd, keeps its tree and then its text", () => {
    const { line } = fc.letrec((tie) => ({
      line: fc.array(tie("token"), { maxLength: 5 }).map((tokens) => tokens.join(" ")),
      token: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(
          ..."e5 c5 Nf3 d4 Nc6 -- Ke3 ! $9 {a} {} {b{c} ;d}\n".split(" "),
          "{[%clk 0:0:1] [%eval 1]}",
        ),
        tie("line").map((text) => `(Nf6 ${text})`),
        tie("line").map((text) => `(${text})`),
      ),
    }));
    fc.assert(
      fc.property(line, (text) => {
        const [entry] = readPgn(`1. e4 e6 (${text}) *`);
        fc.pre(entry.ok);
        const { tree } = unwrap(treeOfPgn(entry.value));
        const again = treeOf(formatTree(tree));
        expect(again.root).toEqual(tree.root);
        expect(formatTree(again)).toBe(formatTree(tree));
      }),
      { numRuns: 500 },
    );
  });
});
