import { existsSync } from "node:fs";
import { formatFen, type Position, startPosition } from "@ferz/board";
import { fail } from "@ferz/command/exit";
import { readText } from "@ferz/command/files";
import type { Engine } from "@ferz/engine";
import { type Game, gameFrom, outcomeOf, playRandomly } from "@ferz/movegen";
import { describeEpdError, epdPosition, readEpd } from "@ferz/notation";
import { Random } from "@ferz/types";
import { withEngine } from "./start-engine";

const PLIES_FROM_START = 8;
const PLIES_FROM_BOOK = 2;
const JUDGING_NODES = 5000;
const MAX_IMBALANCE_CP = 200;
const MAX_TRIES = 1000;

export async function printOpenings(count: number, words: readonly string[]): Promise<void> {
  const { seed, book } = settingsIn(words);
  const random = new Random(BigInt.asUintN(64, seed));
  const pickStart = book === "None" ? startPosition : await bookPicker(book, random);
  const plies = book === "None" ? PLIES_FROM_START : PLIES_FROM_BOOK;
  // One more half-move at random, so that either side may be to move.
  const propose = (): Game => playRandomly(gameFrom(pickStart()), plies + random.below(2), random);

  await withEngine({}, async (engine) => {
    for (let made = 0; made < count; made++) {
      console.log(`info string genfens ${formatFen(await findBalanced(engine, propose))}`);
    }
  });
}

/** OpenBench appends words of the test's author, so unknown ones are ignored. */
function settingsIn(words: readonly string[]): { seed: bigint; book: string } {
  const after = (keyword: string): string[] | undefined =>
    words.includes(keyword) ? words.slice(words.indexOf(keyword) + 1) : undefined;
  const [seed = ""] = after("seed") ?? ["0"];
  const rest = after("book") ?? ["None"];
  if (!/^\d+$/.test(seed) || rest.length === 0) fail("expected genfens COUNT [seed NUMBER] [book FILE]");
  // A path may hold spaces, so it takes as many words as name a file.
  const paths = rest.map((_, last) => rest.slice(0, last + 1).join(" "));
  return { seed: BigInt(seed), book: paths.findLast((path) => existsSync(path)) ?? rest[0] };
}

async function bookPicker(file: string, random: Random): Promise<() => Position> {
  const records = readEpd(await readText(file));
  if (!records.ok) fail(describeEpdError(records.error, file));
  if (records.value.length === 0) fail(`${file} holds no positions`);
  return () => {
    const position = epdPosition(records.value[random.below(records.value.length)]);
    return position.ok ? position.value : fail(describeEpdError(position.error, file));
  };
}

async function findBalanced(engine: Engine, propose: () => Game): Promise<Position> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const game = propose();
    if (outcomeOf(game)) continue;
    const { report } = await engine.search({ game, limits: { nodes: JUDGING_NODES } }).result;
    if (Math.abs(report.lines[0].score) <= MAX_IMBALANCE_CP) return game.position;
  }
  return fail(`found no balanced opening in ${MAX_TRIES} tries; the book's positions are too one-sided`);
}
