// A Polyglot book lists moves by position and has no lines of its own, so each opening is a walk through it.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPosition } from "@ferz/board";
import type { Unpacked } from "@ferz/command/unpack";
import { type Game, gameFrom, play } from "@ferz/movegen";
import { type BookMove, PolyglotBook, pickByWeight } from "@ferz/polyglot";
import type { Random, Result } from "@ferz/types";
import { type Opening, openingOf } from "./opening";

const USUAL_PLIES = 16;
/** After this many walks in a row to known positions, the book is taken to have no more. */
const MOST_REPEATS = 2000;
const CHANCES = 2 ** 30;

/** Up to `wanted` openings that end in different positions. Throws as reading a file does. */
export async function polyglotOpenings(
  path: string,
  file: Unpacked,
  wanted: number,
  random: Random,
  plies = USUAL_PLIES,
): Promise<Opening[]> {
  if (file.name === path) return walks(path, wanted, random, plies);
  // It is searched, not read through, so a packed one is unpacked first.
  const directory = await mkdtemp(join(tmpdir(), "ferz-book-"));
  try {
    await writeFile(join(directory, "book.bin"), file.bytes());
    return walks(join(directory, "book.bin"), wanted, random, plies);
  } finally {
    await rm(directory, { recursive: true });
  }
}

function walks(path: string, wanted: number, random: Random, plies: number): Opening[] {
  const book = orThrow(PolyglotBook.open(path));
  const known = new Map<bigint, BookMove[]>();
  const movesAt = (game: Game): BookMove[] => {
    const moves = known.get(game.position.key) ?? orThrow(book.movesAt(game));
    known.set(game.position.key, moves);
    return moves;
  };
  const start = gameFrom(startPosition());
  if (movesAt(start).length === 0) return [];

  const openings = new Map<bigint, Opening>();
  for (let repeats = 0; openings.size < wanted && repeats < MOST_REPEATS; repeats++) {
    let game = start;
    while (game.plies < plies) {
      const move = pickByWeight(movesAt(game), random.below(CHANCES) / CHANCES);
      if (move === undefined) break;
      game = play(game, move);
    }
    const opening = openings.has(game.position.key) ? undefined : openingOf(game, false);
    if (!opening?.ok) continue;
    openings.set(game.position.key, opening.value);
    repeats = 0;
  }
  return [...openings.values()];
}

function orThrow<T>(result: Result<T, string>): T {
  if (result.ok) return result.value;
  throw new Error(result.error);
}
