import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startPosition } from "@ferz/board";
import { scratchDirectory } from "@ferz/command/testing";
import { parseUciMove } from "@ferz/notation";
import { unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { encodeHeader } from "./container";
import { GameResult, NO_LABEL, stepOf } from "./core/step";
import { encodeGame, GAME_FILE, readGameFile } from "./game-file";

// Written out, so that a change to the format or to the bits of a move cannot go unnoticed.
const HEADER = Buffer.from('FERZGAME\x03\0\0\0\x14\0\0\0{"labeller":"Ferz"} ', "latin1");
const GAME = Buffer.from("02000000" + "06020200" + "cb06d8ff" + "0c070180", "hex");

const move = (text) => parseUciMove(startPosition(), text);
const game = {
  start: 518,
  result: GameResult.WhiteWins,
  steps: Int32Array.of(stepOf(move("d2d4"), -20, false), stepOf(move("e2e4"), NO_LABEL, true)),
};

function read(...parts) {
  const path = join(scratchDirectory(), "a.games");
  writeFileSync(path, Buffer.concat(parts));
  return readGameFile(path);
}

const patched = (bytes, index, value) => Buffer.from(bytes).fill(value, index, index + 1);

test("writes and reads version 3", () => {
  expect(Buffer.from(encodeHeader(GAME_FILE, { labeller: "Ferz" }))).toEqual(HEADER);
  expect(Buffer.from(encodeGame(game))).toEqual(GAME);
  expect(unwrap(read(HEADER, GAME, GAME))).toMatchObject({
    labeller: "Ferz",
    games: 2,
    blocks: [{ labels: 2, bytes: 32 }],
  });
});

test("reads version 2", () => {
  expect(unwrap(read(patched(HEADER, 8, 2), GAME))).toMatchObject({ kind: "games", blocks: [{ labels: 1 }] });
});

test("finds the blocks of a file that is longer than one read", () => {
  const long = encodeGame({ ...game, steps: new Int32Array(9001).fill(game.steps[0]) });
  const { blocks } = unwrap(read(HEADER, ...Array(250).fill(long)));
  expect(blocks).toMatchObject(
    [100, 100, 50].map((games, index) => ({
      start: HEADER.length + 100 * index * long.length,
      bytes: games * long.length,
      labels: games * 9001,
    })),
  );
});

test("keeps the whole games of a file that is cut anywhere", () => {
  for (let length = 0; length < GAME.length; length++) {
    const file = unwrap(read(HEADER, GAME, GAME.subarray(0, length)));
    expect(file).toMatchObject({ games: 1, wholeBytes: HEADER.length + GAME.length });
  }
});

test.each([
  ["is not a game file", []],
  ["is not a game file", [Buffer.from('[Event "A game in PGN"]')]],
  ["of version 4, and the known ones are 1, 2, 3", [patched(HEADER, 8, 4)]],
  ["has a damaged header", [HEADER.subarray(0, 24)]],
  ["has a damaged header", [patched(HEADER, 18, 0x4c)]],
  ["game 2 is damaged", [HEADER, GAME, patched(GAME, 6, 3)]],
  ["game 2 is damaged", [HEADER, GAME, Buffer.alloc(16)]],
])("says that a file %s", (message, parts) => {
  expect(read(...parts).error).toContain(message);
});
