import { ALL_SQUARES, EMPTY, Role } from "@ferz/types";
import { expect, test } from "vitest";
import { blockerMask, nextSubset, slide } from "./rays";
import { bishopAttacks, rookAttacks } from "./sliders";

test.each([
  ["bishop", Role.Bishop, bishopAttacks],
  ["rook", Role.Rook, rookAttacks],
])("every %s factor is magic", (_, slider, attacks) => {
  const wrong = [];
  for (const square of ALL_SQUARES) {
    const mask = blockerMask(slider, square);
    let blockers = EMPTY;
    do {
      if (attacks(square, blockers) !== slide(slider, square, blockers)) wrong.push({ square, blockers });
      blockers = nextSubset(blockers, mask);
    } while (blockers !== EMPTY);
  }
  expect(wrong).toEqual([]);
});
