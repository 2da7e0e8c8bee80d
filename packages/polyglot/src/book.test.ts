import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatFen, START_FEN } from "@ferz/board";
import { legalMoves, play } from "@ferz/movegen";
import { gameAt, moveNamed } from "@ferz/movegen/arbitraries";
import { unwrap } from "@ferz/types";
import { Chess } from "chess.js";
import { afterAll, expect, test } from "vitest";
import { PolyglotBook, pickByWeight } from ".";
import { polyglotKey } from "./key";
import { encodeBook } from "./testing";

const POLYGLOT = "/usr/games/polyglot";
const directory = mkdtempSync(join(tmpdir(), "ferz-"));
afterAll(() => rmSync(directory, { recursive: true }));

const start = gameAt(START_FEN);
const entry = (name, weight) => ({ game: start, move: moveNamed(start.position, name), weight });
const movesAt = (path, game) => unwrap(unwrap(PolyglotBook.open(path)).movesAt(game));

function save(contents) {
  const path = join(directory, "book.bin");
  writeFileSync(path, contents);
  return path;
}

// The examples of the format's description.
test.each([
  ["", 0x463b96181691fc9cn],
  ["e2e4", 0x823c9b50fd114196n],
  ["e2e4 d7d5 e4e5 f7f5", 0x22a48b5a8e47ff78n],
  ["e2e4 d7d5 e4e5 f7f5 e1e2 e8f7", 0x00fdd303c946bdd9n],
  ["a2a4 b7b5 h2h4 b5b4 c2c4", 0x3c8123ea7b067637n],
  ["a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3", 0x5c3f9b829b279560n],
])("the key after %j, from the moves and from the FEN", (moves, key) => {
  const game = gameAt(START_FEN, moves);
  expect([polyglotKey(game), polyglotKey(gameAt(formatFen(game.position)))]).toEqual([key, key]);
});

test.skipIf(!existsSync(POLYGLOT)).each([
  ["castling on both wings", "e4 d5 Nf3 Be6 Be2 Nc6 O-O Qd7 d3 O-O-O"],
  ["en passant and promotions", "a4 h5 a5 b5 axb6 h4 bxa7 h3 axb8=N hxg2 Nc6 gxh1=Q"],
  ["an en-passant capture that a pin forbids", "e4 e5 d4 exd4 e5 Qe7 Qxd4 d5 Qxd5"],
])("a book that PolyGlot makes gives back its game: %s", (_, sans) => {
  const oracle = new Chess();
  const [pgn, book] = ["game.pgn", "game.bin"].map((name) => join(directory, name));
  writeFileSync(pgn, `[Result "1/2-1/2"]\n\n${sans} 1/2-1/2\n`);
  execFileSync(POLYGLOT, ["make-book", "-pgn", pgn, "-bin", book, "-min-game", "1"]);
  let game = start;
  for (const san of sans.split(" ")) {
    const moves = movesAt(book, game);
    expect(moves, san).toHaveLength(1);
    game = play(game, moves[0].move);
    oracle.move(san);
    expect(formatFen(game.position)).toBe(oracle.fen());
  }
  expect(movesAt(book, game)).toEqual([]);
});

test("moves come heaviest first, without those that are illegal or weigh nothing", () => {
  const illegal = { game: start, move: legalMoves(gameAt(START_FEN, "e2e4").position)[0], weight: 9 };
  const path = save(encodeBook([entry("d2d4", 1), entry("e2e4", 3), entry("a2a3", 0), illegal]));
  const moves = movesAt(path, start);
  expect(moves).toEqual([entry("e2e4", 3), entry("d2d4", 1)].map(({ move, weight }) => ({ move, weight })));
  expect([0, 0.74, 0.75, 0.99].map((chance) => pickByWeight(moves, chance))).toEqual(
    [0, 0, 1, 1].map((index) => moves[index].move),
  );
});

// The zeros take no room where the file system has sparse files.
test.skipIf(process.platform === "win32")("a book of over 4 GB is searched in place", () => {
  const path = save("");
  truncateSync(path, 5 * 2 ** 30);
  appendFileSync(path, encodeBook([entry("g1f3", 1)]));
  expect(movesAt(path, start)).toHaveLength(1);
});

test.each([
  ["", "it is empty"],
  [encodeBook([entry("e2e4", 1), entry("d2d4", 1)]).subarray(0, 20), "cut short"],
  ["1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 *\n", "not in order"],
])("a file that is no book is refused (%#)", (contents, reason) => {
  expect(PolyglotBook.open(save(contents)).error).toContain(reason);
});

test("a book that goes missing is an error, not an exception", () => {
  const book = unwrap(PolyglotBook.open(save(encodeBook([entry("e2e4", 1)]))));
  rmSync(book.path);
  expect(book.movesAt(start).error).toBe("no such file");
});
