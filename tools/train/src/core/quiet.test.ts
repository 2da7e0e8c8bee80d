import { formatFen, parseFen } from "@ferz/board";
import { unwrap } from "@ferz/types";
import { expect, test } from "vitest";
import { forcedMove, isQuiet, settle, UNSETTLED } from "./quiet";

const settled = (position) => settle(position, forcedMove(position));

test.each([
  ["a defended pawn stays", "4k3/8/2p5/3p4/8/8/8/3RK3 w", 0, "4k3/8/2p5/3p4/8/8/8/3RK3 w"],
  ["a pawn takes a knight, and is taken", "4k3/8/2p5/3n4/4P3/8/8/4K3 w", 220, "4k3/8/8/3p4/8/8/8/4K3 w"],
  ["the larger of two victims falls", "4k3/8/8/2r1n3/3P4/8/8/K7 w", 500, "4k3/8/8/2P1n3/8/8/8/K7 b"],
  ["a check is answered, and then the fork wins", "r3k3/2N5/8/8/8/8/8/4K3 b", -500, undefined],
])("settling: %s", (_, fen, gain, board) => {
  const position = unwrap(parseFen(`${fen} - - 0 1`));
  expect(isQuiet(position)).toBe(gain === 0);
  expect(settled(position)).toBe(gain);
  expect(isQuiet(position)).toBe(true);
  if (board) expect(formatFen(position)).toContain(board);
});

test("a mate is never settled", () => {
  expect(settled(unwrap(parseFen("R3k3/8/4K3/8/8/8/8/8 b - - 0 1")))).toBe(UNSETTLED);
});
