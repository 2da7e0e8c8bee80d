import { unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { formatTree, readPgn, replayPgn, treeOfPgn } from "..";

function read(text) {
  const pgn = unwrap(readPgn(text)[0]);
  const read = treeOfPgn(pgn);
  expect(replayPgn(pgn).error).toEqual(read.error);
  if (!read.ok) return [read.error.message];
  const movetext = formatTree(read.value.tree).split("\n\n")[1].replaceAll("\n", " ");
  return [movetext, ...read.value.warnings.map(({ message }) => message)];
}

const GAME = "1. e4 e5 2. Nc3 (2. Qh5) 2... Nc6 3. Bc4 Rb8 4. Ke2 Qh4 5. Nf3 *";
const PROMOTION = '[FEN "8/P6k/8/8/8/8/8/K7 w"]';

test.each([
  ["KDTLS", "German"],
  ["RDTFC", "French"],
  ["RDTAC", "Spanish or Italian"],
  ["KDTLP", "Dutch"],
])("a game in the letters %s is %s", (letters, language) => {
  const text = GAME.replace(/[KQRBN]/g, (letter) => letters["KQRBN".indexOf(letter)]);
  expect(read(text)).toEqual([GAME, `the pieces' letters are read as ${language}`]);
});

test.each([
  ["1. e4 e5 2. Cc3 Cc6", "1. e4 e5 2. Nc3 Nc6 *", /French or Spanish or Italian/],
  ["1. Pf3 Pc6", "1. Nf3 Nc6 *", /Dutch/],
  ["1. e4 e5 2. Re2", "1. e4 e5 2. Ke2 *", /French/],
  ["1.E4 E5 2.CC3", "1. e4 e5 2. Nc3 *", /French/],
  [`${PROMOTION} a8=D`, "1. a8=Q *", /German/],
  [`${PROMOTION} a8(S)`, "1. a8=N *", /German$/],
])("%s is read with a warning", (text, moves, language) => {
  expect(read(text)).toEqual([moves, expect.stringMatching(language)]);
});

test.each([
  ["1. Pe4 Pe5", "1. e4 e5 *"],
  ["1. a4 a5 2. Ra2", "1. a4 a5 2. Ra2 *"],
  ["1.D4 E5 2.DXE5", "1. d4 e5 2. dxe5 *"],
  ["1. D2D4 E7E5", "1. d4 e5 *"],
  ["e4 d5 e×d5 Q×d5", "1. e4 d5 2. exd5 Qxd5 *"],
])("%s is English", (text, moves) => {
  expect(read(text)).toEqual([moves]);
});

test.each([
  ["1. d4 e5 2. Dxe5", /^move 2: Dxe5 is not a legal move, if the letters are German or French/],
  ["1. Nf3 e5 2. Cc3", /^move 2: Cc3 does not start with K, Q, R, B or N/],
  ["1. Sf3 e5 2. Cc3", /^move 1: Sf3 does not start with/],
  ["1. e4 e5 2. Re3", /^move 2: Re3 is not a legal move$/],
])("%s fits no language", (text, message) => {
  expect(read(text)).toEqual([expect.stringMatching(message)]);
});
