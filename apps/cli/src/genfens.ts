import { existsSync } from "node:fs";
import { basename } from "node:path";
import { chooseOpenings, NEEDS_CHESS960 } from "@ferz/arena/book";
import { formatFen, type Position, startPosition } from "@ferz/board";
import { fail, orFail } from "@ferz/command/exit";
import type { Engine } from "@ferz/engine";
import { type Game, gameFrom, outcomeOf, playRandomly } from "@ferz/movegen";
import { Random } from "@ferz/types";
import { replay } from "@ferz/uci";
import { withEngine } from "./start-engine";

const PLIES_FROM_START = 8;
const PLIES_FROM_BOOK = 2;
const JUDGING_NODES = 5000;
const MAX_IMBALANCE_CP = 200;
const MAX_TRIES = 1000;
/** Book entries drawn for each opening, since most tries come out unbalanced, and the fewest drawn. */
const DRAWN_PER_OPENING = 4;
const MIN_DRAWN = 100;
/** OpenBench plays Chess960 from a book with such a name. */
const CHESS960_BOOK = /frc|960|fischer/i;

export async function printOpenings(count: number, words: readonly string[]): Promise<void> {
  const { seed, book } = settingsIn(words);
  const random = new Random(BigInt.asUintN(64, seed));
  const pickStart = book === "None" ? () => gameFrom(startPosition()) : await bookPicker(book, count, random);
  const plies = book === "None" ? PLIES_FROM_START : PLIES_FROM_BOOK;
  // One more half-move at random, so that either side may be to move.
  const propose = (): Game => playRandomly(pickStart(), plies + random.below(2), random);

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

/** Goes round a random draw from the book, which is never held whole. */
async function bookPicker(file: string, count: number, random: Random): Promise<() => Game> {
  const [wanted, seed] = [Math.max(count * DRAWN_PER_OPENING, MIN_DRAWN), random.below(2 ** 30)];
  const draw = (chess960: boolean) => chooseOpenings({ file, order: "random" }, wanted, seed, chess960);
  const first = await draw(CHESS960_BOOK.test(basename(file)));
  const { openings } = orFail(!first.ok && first.error.endsWith(NEEDS_CHESS960) ? await draw(true) : first);
  let picked = 0;
  return () => {
    const { fen, moves } = openings[picked++ % openings.length];
    // The draw's FENs and moves are written so that either rules read them alike.
    return orFail(replay(fen, moves.match(/\S+/g) ?? [], false));
  };
}

async function findBalanced(engine: Engine, propose: () => Game): Promise<Position> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const game = propose();
    if (outcomeOf(game)) continue;
    const { report } = await engine.search({ game, limits: { nodes: JUDGING_NODES } });
    if (Math.abs(report.lines[0].score) <= MAX_IMBALANCE_CP) return game.position;
  }
  return fail(`found no balanced opening in ${MAX_TRIES} tries; the book's positions are too one-sided`);
}
