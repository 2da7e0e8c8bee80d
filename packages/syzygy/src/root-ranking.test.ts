import { legalMoves } from "@ferz/movegen";
import { gameAt } from "@ferz/movegen/arbitraries";
import { expect, test } from "vitest";
import { findTables, Prober, rankRootMoves } from ".";
import { SMALL_TABLES } from "./testing";

const { files } = await findTables(SMALL_TABLES);
const { position } = gameAt("8/8/8/4k3/8/8/8/KR6 w");
const moves = legalMoves(position);

/** With time for this many lookups. */
function rankWithin(lookups) {
  const prober = new Prober(files, expect.unreachable, () => lookups-- <= 0);
  const ranking = rankRootMoves(prober, { position, earlierKeys: [], fiftyMoveRule: true }, moves);
  prober.close();
  return { ranking, overrun: Math.max(0, -lookups) };
}

test("when time runs out the ranking stops at once, with the results if it has got that far", () => {
  const [none, some, all] = [3, 2 * moves.length, Infinity].map(rankWithin);
  expect(none).toEqual({ ranking: undefined, overrun: 1 });
  expect(some).toMatchObject({ ranking: { hasDistances: false, scores: all.ranking.scores }, overrun: 1 });
  expect(all.ranking.hasDistances).toBe(true);
});
