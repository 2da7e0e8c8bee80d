import { writeFileSync } from "node:fs";
import { join } from "node:path";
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

test("openings grow from the book", async () => {
  const book = join(scratchDirectory(), "my book.epd");
  writeFileSync(book, `${KIWIPETE.replace("0 1", "0 30")}\r\n`);
  const moveNumbers = (await genfens(`seed 1 book ${book} depth 5`)).map(
    (fen) => gameAt(fen).position.fullmoves,
  );
  expect(moveNumbers).toEqual([31, 31, 31, 31, 31]);
});
