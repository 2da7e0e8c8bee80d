// The games of people that the model learns from, and is tested on.
import { streamText } from "@ferz/command/files";
import { type Game, gameHistory } from "@ferz/movegen";
import { type PgnGame, replayPgn, streamPgn } from "@ferz/notation";
import type { Move } from "@ferz/types";

export interface RatedGame {
  readonly pgn: PgnGame;
  /** White's, and Black's. */
  readonly ratings: readonly number[];
  /** False if the tags do not say that it was slower than bullet. */
  readonly isKnownSlow: boolean;
  /** One game in twenty, by its moves: so a game that two files hold is on the same side in both. */
  readonly isHeldOut: boolean;
}

export interface Decision {
  readonly game: Game;
  readonly move: Move;
  readonly rating: number;
}

/** Lichess takes a game for bullet if forty moves last under three minutes. */
const BULLET_SECONDS = 180;
const HELD_OUT_ONE_IN = 20;

/** In any letter case. Empty if there is none. */
const tagOf = ({ tags }: PgnGame, name: string): string =>
  [...tags].find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1].trim() ?? "";

/** A question mark after it means provisional. */
const ratingIn = (text: string): number => Number(/^(\d{3,4})\??$/.exec(text)?.[1]);

function isSlow(pgn: PgnGame): boolean | undefined {
  const clock = /^(\d+)(?:\+(\d+))?$/.exec(tagOf(pgn, "TimeControl"));
  if (clock) return Number(clock[1]) + 40 * Number(clock[2] ?? 0) >= BULLET_SECONDS;
  return /bullet/i.test(tagOf(pgn, "Event")) ? false : undefined;
}

const isBot = (pgn: PgnGame): boolean => [tagOf(pgn, "WhiteTitle"), tagOf(pgn, "BlackTitle")].includes("BOT");

function hashOf({ moves }: PgnGame): number {
  let hash = 0;
  for (const { san } of moves)
    for (let i = 0; i < san.length; i++) hash = Math.imul(hash, 31) + san.charCodeAt(i);
  return Math.imul(hash, 0x9e3779b1) >>> 8;
}

/** Leaves out bullet, bots, games without both ratings, and those that cannot be read. */
export async function* ratedGames(paths: readonly string[]): AsyncGenerator<RatedGame> {
  for (const path of paths) {
    for await (const read of streamPgn(streamText(path))) {
      if (!read.ok) continue;
      const pgn = read.value;
      const ratings = [tagOf(pgn, "WhiteElo"), tagOf(pgn, "BlackElo")].map(ratingIn);
      if (ratings.every((rating) => rating > 0) && isSlow(pgn) !== false && !isBot(pgn))
        yield {
          pgn,
          ratings,
          isKnownSlow: isSlow(pgn) === true,
          isHeldOut: hashOf(pgn) % HELD_OUT_ONE_IN === 0,
        };
    }
  }
}

/** None, if one of those half-moves is illegal. */
export function decisionsOf({ pgn, ratings }: RatedGame, plies = Infinity): Decision[] {
  const end = replayPgn({ ...pgn, moves: pgn.moves.slice(0, plies) });
  const history = end.ok ? gameHistory(end.value) : [];
  return history
    .slice(0, -1)
    .map((game, ply) => ({ game, move: history[ply + 1].lastMove, rating: ratings[game.position.turn] }));
}
