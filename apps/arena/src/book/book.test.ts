import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { START_FEN, startPosition } from "@ferz/board";
import { gameFrom, play } from "@ferz/movegen";
import { parseUciMove } from "@ferz/notation";
import { encodeBook } from "@ferz/polyglot/testing";
import { unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { scratch } from "../testing";
import builtIn from "./built-in.json";
import { chooseOpenings } from "./choose";

const SHUFFLED = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1";

const read = (name, content, { wanted = 10, chess960 = false, seed = 1, ...choice } = {}) =>
  chooseOpenings({ file: scratch(name, content), order: "sequential", ...choice }, wanted, seed, chess960);

const movesOf = (chosen) => unwrap(chosen).openings.map(({ moves }) => moves);

test.each([
  ["a.pgn", '[Event "a"]\r\n\r\n1. d4 d5 *\r\n'.repeat(2), ["d2d4 d7d5", "d2d4 d7d5"]],
  ["a.pgn", "{intro} 1. e4 (1. d4 d5 (1... Nf6)) e5 $1 *", ["e2e4 e7e5"]],
  ["book.txt", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0 *", ["e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1"]],
  ["a.pgn.gz", gzipSync("1. d4 *"), ["d2d4"]],
  ["book.gz", gzipSync("1. d4 *"), ["d2d4"]],
  // With a README, and what macOS adds, beside the book.
  ["a.zip", readFileSync(new URL("two-games.zip", import.meta.url)), ["e2e4 e7e5", "d2d4 d7d5"]],
  ["book", `\ufeff${START_FEN}\r\n\r\n4k3/8/8/8/8/8/4P3/4K3 w - - id "x";`, ["", ""]],
])("%s: %j", async (name, content, moves) => {
  expect(movesOf(await read(name, content))).toEqual(moves);
});

test.each([
  ["a.pgn", "1. e4 *\n\n1. e4 e5 2. Ke3 Nc6 3. Nf3 *", /a\.pgn:3: game 2: .*Ke3/],
  ["a.pgn", "1. d4 d5 2. Nf3 Nf6 3. Nd2 *", /Nd2 is ambiguous/],
  ["a.pgn", '[Variant "Antichess"]\n\n1. e3 *', /game 1: the variant is Antichess/],
  ["a.pgn", "1. f3 e5 2. g4 Qh4# 0-1", /game 1: the game is already over, by checkmate/],
  ["a.epd", `${START_FEN}\n8/8/8/3k4/8/8/P7/8 w - -`, /a\.epd:2: .*king/],
  ["a.epd", SHUFFLED, /a\.epd:1: .*pass --chess960/],
  ["a.epd", gzipSync(START_FEN), /unpack it first/],
  ["a.epd.gz", gzipSync(START_FEN).subarray(0, 30), /cannot read .*a\.epd\.gz: unexpected end of file/],
  ["a.epd.gz", undefined, /cannot read .*a\.epd\.gz: no such file/],
  ["a.zip", START_FEN, /cannot read .*a\.zip: .*not a zip file/],
  ["a.bin", START_FEN, /cannot read .*a\.bin: .*not a Polyglot book/],
  ["a.epd", "\n", /a\.epd holds no openings/],
  ["a.epd", undefined, /cannot read .*a\.epd: no such file/],
])("%s is refused (%#)", async (name, content, error) => {
  expect((await read(name, content)).error).toMatch(error);
});

test("--plies cuts openings, and Chess960 keeps its castling", async () => {
  expect(movesOf(await read("a.pgn", "1. f3 e5 2. g4 Qh4# 0-1", { plies: 3 }))).toEqual(["f2f3 e7e5 g2g4"]);
  expect(unwrap(await read("a.epd", SHUFFLED, { chess960: true })).openings[0].fen).toContain(" w HFhf ");
});

test("a random draw follows the seed, repeats nothing, and reaches the whole book", async () => {
  const file = scratch("a.pgn", [..."abcdefgh"].map((letter) => `1. ${letter}3 *\n`).join(""));
  const draw = async (seed) => movesOf(await chooseOpenings({ file, order: "random" }, 3, seed, false));
  const draws = await Promise.all(Array.from({ length: 60 }, (_, seed) => draw(seed)));
  expect(await draw(0)).toEqual(draws[0]);
  expect(draws.every((moves) => new Set(moves).size === 3)).toBe(true);
  expect(new Set(draws.map(([first]) => first)).size).toBe(8);
});

test("the built-in book is legal, and repeats no opening", async () => {
  const pgn = builtIn.openings.map((moves) => `${moves} *\n`).join("");
  expect(movesOf(await read("a.pgn", pgn, { wanted: Infinity }))).toEqual(builtIn.openings);
  expect(new Set(builtIn.openings).size).toBe(1000);
});

test("an EPD book is read across chunks, and keeps its line numbers", async () => {
  // The first chunk, of 64 KiB, ends between a CR and its LF.
  const lines = `${"#".repeat(65_535)}\r\n${`${START_FEN} ; c0 "${"x".repeat(9000)}"\r\n`.repeat(9)}`;
  expect(movesOf(await read("a.epd", lines))).toHaveLength(9);
  expect((await read("a.epd", `${lines}8/8/8/8 w`)).error).toContain("a.epd:11: ");
});

test("a Polyglot book gives each of its lines once, packed or not", async () => {
  const entries = ["e2e4 e7e5", "e2e4 c7c5", "d2d4 d7d5"].flatMap((line) => {
    let game = gameFrom(startPosition());
    return line.split(" ").map((text) => {
      const entry = { game, move: parseUciMove(game.position, text), weight: 1 };
      game = play(game, entry.move);
      return entry;
    });
  });
  const book = encodeBook(entries);
  expect(movesOf(await read("a.bin", book)).sort()).toEqual(["d2d4 d7d5", "e2e4 c7c5", "e2e4 e7e5"]);
  expect(movesOf(await read("a.bin.gz", gzipSync(book), { plies: 1 })).sort()).toEqual(["d2d4", "e2e4"]);
});

test.each([
  [2, 2, "bc"],
  [4, 4, "deab"],
  [7, 9, "bcdea"],
])("from opening %i, %i are %s", async (start, wanted, files) => {
  const file = scratch("a.pgn", [..."abcde"].map((letter) => `1. ${letter}3 *\n`).join(""));
  const chosen = async (order, start, wanted) =>
    movesOf(await chooseOpenings({ file, order, start }, wanted, 1, false));
  expect((await chosen("sequential", start, wanted)).map(([letter]) => letter).join("")).toBe(files);
  const shuffled = await chosen("random", 1, 5);
  expect(await chosen("random", start, wanted)).toEqual(
    [...files].map((letter) => shuffled["abcde".indexOf(letter)]),
  );
});

test("a packed book with a damaged byte is refused, though only its first opening is wanted", async () => {
  const damaged = (bytes) => Buffer.from(bytes.toString("latin1").replace("1. e4", "1. a4"), "latin1");
  const zip = readFileSync(new URL("stored.zip", import.meta.url));
  expect(movesOf(await read("a.zip", zip, { wanted: 1 }))).toEqual(["e2e4"]);
  expect((await read("a.zip", damaged(zip), { wanted: 1 })).error).toContain("fails its checksum");
  const gzip = gzipSync("1. e4 *\n".repeat(50_000), { level: 0 });
  expect((await read("a.pgn.gz", damaged(gzip), { wanted: 1 })).error).toContain("incorrect data check");
});
