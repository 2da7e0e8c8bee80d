import { ALL_SQUARES, EMPTY, FULL } from "@ferz/types";
import { expect, test } from "vitest";
import { bothWays, nextSubset } from "./rays";
import { bishopAttacks, rookAttacks } from "./sliders";

test.each([
  ["rank", rookAttacks, 1, 0],
  ["file", rookAttacks, 0, 1],
  ["rising diagonal", bishopAttacks, 1, 1],
  ["falling diagonal", bishopAttacks, 1, -1],
])("every set of blockers on a %s gives the attacks found by walking it", (_, attacks, files, ranks) => {
  const wrong = [];
  for (const square of ALL_SQUARES) {
    const line = bothWays(square, files, ranks, EMPTY);
    let blockers = EMPTY;
    do {
      for (const occupied of [blockers, blockers | (FULL & ~line)]) {
        const walked = bothWays(square, files, ranks, occupied) | bothWays(square, -ranks, files, occupied);
        if (attacks(square, occupied) !== walked) wrong.push({ square, occupied });
      }
      blockers = nextSubset(blockers, line);
    } while (blockers !== EMPTY);
  }
  expect(wrong).toEqual([]);
});
