import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { START_FEN } from "@ferz/board";
import { gameAt, KIWIPETE } from "@ferz/movegen/arbitraries";
import { expect, test } from "vitest";
import { ferz, scratchDirectory } from "./testing";

/** In OpenBench's words. */
async function genfens(settings) {
  const { code, stdout } = await ferz([`genfens 5 ${settings} `, "quit"]);
  expect(code).toBe(0);
  return stdout.match(/(?<=^info string genfens ).+/gm);
}

test("all 64 bits of the seed decide the openings", async () => {
  const seeds = [2n ** 63n, 2n ** 63n, 2n ** 63n + 1n];
  const [first, again, other] = await Promise.all(seeds.map((seed) => genfens(`seed ${seed} book None`)));
  expect(again).toEqual(first);
  expect(new Set([...first, ...other]).size).toBe(10);
});

test("words that OpenBench appends are ignored", async () => {
  const [plain, more] = await Promise.all(
    ["", "depth 5 --eval 3"].map((words) => genfens(`seed 1 book None ${words}`)),
  );
  expect(more).toEqual(plain);
});

function saved(name, content) {
  const path = join(scratchDirectory(), name);
  writeFileSync(path, content);
  return path;
}

test.each([
  ["my book.epd", `${KIWIPETE.replace("0 1", "0 30")}\r\n`, 31],
  ["a.pgn", '[Event "a"]\n\n1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O *\n', 6],
  ["frc.pgn.gz", gzipSync("1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O *\n"), 6],
])("openings grow from the book %s", async (name, content, moveNumber) => {
  const fens = await genfens(`seed 1 book ${saved(name, content)} depth 5`);
  expect(fens.map((fen) => gameAt(fen).position.fullmoves)).toEqual(Array(5).fill(moveNumber));
});

// White's king and rooks are hemmed in, and White makes one move.
test.each([
  ["shuffled.epd", "rkrbbqnn/pppppppp/8/8/8/8/PPPPPPPP/RKRBBQNN b KQkq - 0 1", / [wb] CAc?a? /],
  ["DFRC.epd", "rkrbbqnn/pppppppp/8/8/8/8/PPPPPPPP/RKRBBQNN b Q - 0 1", / [wb] A /],
])("the Chess960 book %s keeps its castling rights", async (name, fen, rights) => {
  const fens = await genfens(`seed 1 book ${saved(name, fen)}`);
  expect(fens).toEqual(Array(5).fill(expect.stringMatching(rights)));
});

test("a book larger than the heap is drawn from", async () => {
  const book = saved("big.epd", `${START_FEN} c0 "${"x".repeat(1000)}";\n`.repeat(60_000));
  const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=40" };
  const { stdout } = await ferz([`genfens 1 seed 1 book ${book}`], { env });
  expect(stdout).toContain("info string genfens ");
});
