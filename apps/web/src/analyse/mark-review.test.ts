import { readTrees, writeReview, writeTree } from "@ferz/api";
import { expect, test } from "vitest";
import { fixture } from "../storage/testing";
import { markReview } from "./mark-review";

const { pgn, review } = fixture(2).entries.find(({ fileId }) => fileId).data.file.changed[0];

/** What is left once a later review, which finds no fault, has replaced the marked one. */
function reviewedAgain(pgn) {
  const [{ tree }] = readTrees(writeTree(markReview(readTrees(pgn)[0].tree, review)));
  const moves = review.map((each) => ({ ...each, judgement: undefined, after: { ...each.after, score: 1 } }));
  return writeTree(writeReview(tree, { moves })).replace(/\s+/g, " ");
}

test("a later review replaces all that version 2 wrote, and nothing of the author's", () => {
  const again = reviewedAgain(pgn);
  expect(again).not.toMatch(/Blunder|\$4|g6|1 blunder|Earlier/);
  expect(again).toMatch(/A short game.*Bc4 \$1.*aims at f7.*\(2\.\.\. Nf6 3\. d3 \(3\. Nc3\)\)/);
});

test("what someone has edited stays theirs", () => {
  const edited = pgn.replace("g6 was best.", "g6 was best, they say.").replace("4. Qf3", "4. Qf3!");
  expect(reviewedAgain(edited)).toMatch(/Nf6 \$4 .*they say.*\(3\.\.\. g6 4\. Qf3 \$1/);
});
