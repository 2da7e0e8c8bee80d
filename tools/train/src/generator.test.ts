// Everything that needs the generator's kernels is in this file, so that they are compiled once.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chess960Fen, formatFen, Position, parseFen, Undo } from "@ferz/board";
import { unpackNetwork } from "@ferz/eval";
import { isLegal } from "@ferz/movegen";
import { attachMemory, countOnes, unwrap } from "@ferz/types";
import { findStockfish } from "@ferz/uci/client";
import { beforeAll, describe, expect, test } from "vitest";
import * as reference from "./core/generator";
import { isQuiet } from "./core/quiet";
import { MAX_GAME_BYTES, Recipe } from "./core/recipe";
import { START_COUNT, setUp } from "./core/start";
import { NO_LABEL, stepLabel, stepMove, wasPlayed } from "./core/step";
import { TEACHER_BYTES } from "./core/teacher/layout";
import { compileKernels, endOfHeaps, instantiate, sharedMemory } from "./kernels";
import { decodeTeacher } from "./teacher-file";
import { exportTeacher } from "./teacher-games";
import { hasTeacher } from "./testing";

test("every Chess960 number sets up its position", () => {
  const position = new Position();
  for (let start = 0; start < START_COUNT; start++) {
    setUp(position, start);
    expect(position.key).toBe(unwrap(parseFen(chess960Fen(start))).key);
  }
});

test("the longest game fits its space", () => {
  const { longestOpening, longestGame, randomAlternatives } = new Recipe();
  expect(8 + 4 * (longestOpening + longestGame * (3 + randomAlternatives))).toBeLessThanOrEqual(
    MAX_GAME_BYTES,
  );
});

test.each([
  ["is not a Stockfish network", ""],
  ["does not have the shape", "202ff37a" + "00000000" + "00000000"],
  ["has 12 bytes", "202ff37a" + "f22e101c" + "00000000"],
])("a teacher's file that %s is refused", (message, hex) => {
  expect(decodeTeacher(Buffer.from(hex, "hex")).error).toContain(message);
});

const stockfish = findStockfish();
const ask = (input) =>
  execFileSync(stockfish.value.command, stockfish.value.args, { input, maxBuffer: 1 << 28 }).toString();

describe.skipIf(!hasTeacher())("with Stockfish 15.1 as the teacher", () => {
  const TEACHER = endOfHeaps(1);
  const [PLAYER, GAMES] = [TEACHER + TEACHER_BYTES, TEACHER + TEACHER_BYTES + (1 << 20)];
  const memory = sharedMemory(GAMES + (1 << 20));
  const compiled = {};

  beforeAll(async () => {
    const bytes = new Uint8Array(memory.buffer);
    bytes.set(exportTeacher(stockfish.value), TEACHER);
    unpackNetwork(
      readFileSync(new URL("../../../packages/eval/fixtures/v1.nnue", import.meta.url)),
      bytes.subarray(PLAYER),
    );
    attachMemory(memory.buffer);
    Object.assign(compiled, instantiate(await compileKernels("generator", { checked: true }), memory, 0));
    for (const kernels of [compiled, reference]) {
      kernels.attachTeacher(TEACHER);
      kernels.attachPlayer(PLAYER);
    }
  });

  const play = (kernels, seed, first, count) =>
    new Int32Array(memory.buffer, GAMES, kernels.playGames(seed, first, count, GAMES) / 4).slice();

  test("games are legal, and 10,000 labels are mostly of quiet positions and are what `eval` prints", () => {
    const [words, position, undo] = [play(compiled, 1, 0, 300), new Position(), new Undo()];
    const labelled = [];
    for (let at = 0; labelled.length < 10_000 && at < words.length; at += 2 + words[at]) {
      setUp(position, words[at + 1] & 0xffff);
      for (const step of words.subarray(at + 2, at + 2 + words[at])) {
        expect(isLegal(position, stepMove(step))).toBe(true);
        position.make(stepMove(step), undo);
        if (stepLabel(step) !== NO_LABEL) {
          const forWhite = position.turn ? 0 - stepLabel(step) : stepLabel(step);
          labelled.push({
            fen: formatFen(position, "shredder"),
            forWhite,
            isQuiet: isQuiet(position),
            pieces: countOnes(position.occupied()),
          });
        }
        if (!wasPlayed(step)) position.unmake(undo);
      }
    }
    expect(labelled.length).toBeGreaterThanOrEqual(10_000);
    const noisyShare = labelled.filter(({ isQuiet }) => !isQuiet).length / labelled.length;
    expect(noisyShare).toBeGreaterThan(0.03);
    expect(noisyShare).toBeLessThan(0.25);
    expect(new Set(labelled.map(({ pieces }) => (pieces - 1) >> 2)).size).toBe(8);

    const output = ask(
      `setoption name UCI_Chess960 value true\n${labelled.map(({ fen }) => `position fen ${fen}\neval\n`).join("")}`,
    );
    const printed = Array.from(
      output.matchAll(/NNUE evaluation +([-+.\d]+)/g),
      ([, pawns]) => Math.round(100 * pawns) + 0,
    );
    expect(labelled.map(({ forWhite }) => forWhite)).toEqual(printed);
  });

  test("a game depends only on its seed and number, on either back end", () => {
    const [first, both] = [play(compiled, 5, 0, 1), play(compiled, 5, 0, 2)];
    expect(play(reference, 5, 1, 1)).toEqual(both.subarray(first.length));
    expect(play(compiled, 6, 0, 1)).not.toEqual(first);
  });
});
