import { formatFen } from "@ferz/board";
import { expect, test } from "vitest";
import { initialPosition, parsePosition } from "./position";
import { wordsOf } from "./words";

const parse = (text, last = initialPosition(), chess960 = false) =>
  parsePosition(wordsOf(text), chess960, last);
const fenOf = (result) => formatFen(result.value.game.position);

test.each(["w - -", "w", "w - - 0 0"])("a FEN that ends %j takes moves", (ending) => {
  expect(fenOf(parse(`fen 4k3/8/8/8/8/8/4P3/4K3 ${ending} moves e2e4`))).toBe(
    "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1",
  );
});

test("castling is read in both spellings, and from mixed rights", () => {
  for (const move of ["e1g1", "e1h1"]) {
    expect(fenOf(parse(`fen 4k3/8/8/8/8/8/8/R3K2R w HQ - moves ${move}`))).toMatch(/R4RK1 b - /);
  }
});

test("0000 passes, but not out of check", () => {
  expect(fenOf(parse("startpos moves 0000 e7e5"))).toMatch(/4p3.* w KQkq/);
  expect(parse("startpos moves e2e4 f7f6 d1h5 0000").error).toBe('half-move 4, "0000", is not legal');
});

test("the last game is built on only where the new one continues it", () => {
  const last = parse("startpos moves e2e4 e7e5").value;
  expect(parse("startpos moves e2e4 e7e5 g1f3", last).value.game.previous).toBe(last.game);
  for (const text of ["startpos", "startpos moves e2e4", "startpos moves e2e4 c7c5 g1f3"]) {
    expect(fenOf(parse(text, last))).toBe(fenOf(parse(text)));
  }
  const shuffled = "fen 4k3/8/8/8/8/8/8/5K1R w K -";
  expect(fenOf(parse(shuffled, parse(shuffled).value, true))).toContain(" w H ");
});

test("moves without their keyword are not dropped in silence", () => {
  expect(parse("startpos e2e4").error).toBe('expected moves after startpos, found "e2e4"');
});

test("a move in another notation is not called illegal", () => {
  expect(parse("startpos moves e4").error).toBe('half-move 1, "e4", is not written like e2e4 or a7a8q');
});
