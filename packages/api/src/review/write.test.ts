import { describe, expect, test } from "vitest";
import {
  addLine,
  annotateNode,
  applyMove,
  currentReview,
  deleteLine,
  endOfLine,
  getStates,
  mainLine,
  makeMainLine,
  readTrees,
  stateAt,
  tryLine,
  writeReview,
  writeTree,
} from "..";
import { judge } from "./judge";

const treeOf = (text) => readTrees(text)[0].tree;
const pgnOf = (tree) => writeTree(tree).replace(/(?<!\n)\n(?!\n)/g, " ");
/** Without the summary and the marks. */
const shown = (tree) =>
  pgnOf(tree)
    .replace(/^.*?(?=1\. e4)| ?\[%ferz [^\]]*\]/gs, "")
    .trim();

/** Black's first move loses `loss`, and every other move nothing. */
function reviewOf(tree, { loss = 200, best = ["c5", "Nf3"] } = {}) {
  const [, ...states] = getStates(stateAt(tree, endOfLine(tree)));
  const moves = states.map(({ previous, lastMove }, ply) => {
    const line = ply === 1 ? best : [lastMove.san];
    const end = line.reduce((state, move) => applyMove(state, move).state, previous);
    const before = {
      score: ply > 1 ? loss : 0,
      moves: getStates(end)
        .slice(ply + 1)
        .map((state) => state.lastMove),
    };
    return judge(previous.turn, lastMove, [before], { score: ply > 0 ? loss : 0 });
  });
  return { moves, opening: { eco: "C20", name: "King's Pawn" } };
}
const reviewed = (tree, options) => writeReview(tree, reviewOf(tree, options));
/** Through PGN, by a review that finds nothing wrong. */
const again = (text) => reviewed(treeOf(text), { loss: 10 });

const GAME = treeOf("1. e4 e5 1-0");
const FIRST = pgnOf(reviewed(GAME));
const CLEAN = "1. e4 {[%eval 0.00]} 1... e5 {[%eval 0.10]}";

test("a review writes a glyph, a verdict and a line, and the next takes them back", () => {
  expect(shown(treeOf(FIRST))).toBe(
    "1. e4 {[%eval 0.00]} 1... e5 $4 {[%eval 2.00] Blunder. c5 was best.} (1... c5 2. Nf3 {0.00}) 1-0",
  );
  expect(writeTree(again(FIRST))).toBe(writeTree(reviewed(GAME, { loss: 10 })));
  expect(shown(again(FIRST))).toBe(`${CLEAN} 1-0`);
});

test("the marks of today's files are known for ever", () => {
  const stored = `[ECO "C20"] [Opening "King's Pawn"] [Annotator "Ferz"]
{White: accuracy 100%, average loss 0 cp, 0 inaccuracies, 0 mistakes, 0
blunders. Black: accuracy 43%, average loss 200 cp, 0 inaccuracies, 0 mistakes,
1 blunder. [%ferz 1ypvtaj,kh95ln,1bl8qp2,1h5sm7h,4blicd]} 1. e4 {[%eval 0.00]
[%ferz kpjf12]} 1... e5 $4 {[%eval 2.00] Blunder. c5 was best.
[%ferz jpqz1k,gok4fk,9duh8s]} (1... c5 2. Nf3 {0.00 [%ferz ac4603,1snb8bd]}) 1-0`;
  expect(writeTree(again(stored))).toBe(writeTree(again("1. e4 e5 1-0")));
});

describe("a review leaves alone", () => {
  test("what an author wrote in its own words", () => {
    const own = "1. e4 e5 $6 {Inaccuracy. Bc5 was best.} (1... c5 {+0.35}) *";
    expect(shown(reviewed(treeOf(pgnOf(reviewed(treeOf(own))))))).toBe(
      "1. e4 {[%eval 0.00]} 1... e5 $6 {[%eval 2.00] Blunder. c5 was best.} {Inaccuracy. Bc5 was best.} (1... c5 {+0.35}) *",
    );
  });

  test("Lichess's analysis, and moves added to its lines", () => {
    const { tree } = addLine(
      treeOf('[Annotator "lichess.org"] 1. e4 e5?? {Blunder. c5 was best.} (1... c5 2. Nf3) *'),
      [0, 1, 0],
      ["d6"],
    );
    expect(shown(reviewed(tree))).toContain(
      "e5 $4 {[%eval 2.00] Blunder. c5 was best.} (1... c5 2. Nf3 d6) *",
    );
    expect(again(pgnOf(reviewed(tree))).tags.Annotator).toBe("lichess.org");
  });

  test.each([
    ["c5 was best.", "c5 was best. Or is it?", "{[%eval 0.10] Blunder. c5 was best. Or is it?}"],
    ["Blunder.", "No Blunder.", "{[%eval 0.10] No Blunder. c5 was best.}"],
    ["$4", "$5", "e5 $5 {[%eval 0.10]}"],
    ["[%eval 2.00]", "[%eval 2.50]", "{[%eval 0.10] Earlier evaluation: 2.50.}"],
    ["}) 1-0", "} d6) 1-0", "(1... c5 2. Nf3 {0.00} 2... d6)"],
    ["2. Nf3", "2. Nf3 $1", "(1... c5 2. Nf3 $1 {0.00})"],
    ["2. Nf3", "{sharp} 2. Nf3", "(1... c5 {sharp} 2. Nf3 {0.00})"],
    ["2. Nf3", "2. Nc3", "(1... c5 2. Nc3 {0.00})"],
    ["}) 1-0", "} (2. c3)) 1-0", "(1... c5 2. Nf3 {0.00} (2. c3))"],
    ["{White: ", "{Me, White: ", "{Me, White: accuracy 100%"],
    ['"Ferz"', '"Ferz with me"', '[Annotator "Ferz with me"]'],
  ])("its own %j, once it is changed to %j", (from, to, kept) => {
    const edited = FIRST.replace(from, to);
    expect(edited).not.toBe(FIRST);
    expect(pgnOf(again(edited)).replace(/ ?\[%ferz [^\]]*\]/g, "")).toContain(kept);
  });

  test("what an edit of the tree adds or changes", () => {
    const tree = annotateNode(reviewed(GAME), [0, 0], { comments: ["Mine", "Blunder. c5 was best."] });
    const drawn = annotateNode(tree, [0, 1], { circles: [{ color: "red", square: "d4" }] });
    expect(shown(again(pgnOf(drawn)))).toContain("{[%eval 0.10] Mine} (1... c5 {[%csl Rd4]} 2. Nf3");
  });
});

test("the marks survive a program that joins comments, and respells glyphs and numbers", () => {
  const own = "{Intro} 1. e4 e5 {oops} 1-0";
  const exported = pgnOf(reviewed(treeOf(own)))
    .replaceAll("} {", " ")
    .replace(" $4", "??")
    .replace("2.00", "2.0")
    .replaceAll("was best", "was\r\n best");
  expect(writeTree(again(exported))).toBe(writeTree(again(own)));
});

test.each([
  ["[%eval 0.35,40]", "Earlier evaluation: 0.35 at depth 40."],
  ["deep [%eval #-3] [%eval mate]", "deep Earlier evaluation: mate.} {Earlier evaluation: #-3."],
])("a move has one evaluation, and %s is kept in the comment", (comment, kept) => {
  const once = again(`1. e4 e5 {${comment}} *`);
  expect(shown(once)).toContain(`e5 {[%eval 0.10] ${kept}} *`);
  expect(writeTree(again(pgnOf(once)))).toBe(writeTree(once));
});

test("moves tried after the end of a resigned game are a side line", () => {
  const first = tryLine(GAME, [0], ["e5", "Ke2", { from: "d8", to: "h4" }]);
  const { tree, path } = tryLine(first.tree, [0, 0], ["Nf3"]);
  expect([first.path, path]).toEqual([
    [0, 1, 0, 0],
    [0, 1, 1],
  ]);
  expect(shown(again(pgnOf(tree)))).toBe(`${CLEAN} (1... e5 2. Ke2 (2. Nf3) 2... Qh4) 1-0`);
  expect(mainLine(tryLine(treeOf("1. e4 *"), [0], ["e5"]).tree)).toHaveLength(2);
});

describe("after an edit", () => {
  const game = treeOf("{Intro} 1. e4 e5 2. Nf3 *");
  const review = reviewOf(game);
  const tree = writeReview(game, review);

  test.each([
    ["a move is deleted", deleteLine(tree, [0, 0]).tree, 1, true],
    ["a move is added", addLine(tree, [0, 0, 0], ["Nc6"]).tree, 3, false],
    ["the main line changes", makeMainLine(tree, [0, 1]).tree, 1, false],
    ["another program deletes a move", treeOf(pgnOf(tree).replace(/2\. Nf3 \{[^}]*\} \*/, "*")), 2, true],
  ])("in which %s, the old summary is gone and the review follows", (_name, edited, plies, isComplete) => {
    expect([edited.root.comments, edited.tags.ECO]).toEqual([["Intro"], undefined]);
    expect(currentReview(edited, review.moves)).toMatchObject({
      moves: { length: plies },
      black: { blunder: plies > 1 ? 1 : 0 },
      isComplete,
    });
    expect(writeTree(writeReview(edited, review)).includes("accuracy")).toBe(isComplete);
  });

  test("of a variation, the summary stays", () => {
    expect(addLine(tree, [], ["d4"]).tree.root.comments[0]).toMatch(/^White: accuracy 100%/);
  });
});
