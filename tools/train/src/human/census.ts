// A first pass over the games: which openings are common, and how many moves each band of ratings has.
import { BOOK_PLIES, type Book, bookKey, CLASSES, classOf, sum } from "@ferz/human";
import { type Decision, decisionsOf, type RatedGame } from "./rated-games";

/** Keeps the book to about a third of the model's file. */
const BOOK_MOVES = 13_000;
const FEWEST_GAMES = 3;
/** Openings are counted in this many games, which bounds the memory. */
const BOOK_GAMES = 400_000;
const BAND_WIDTH = 200;

const bandOf = (rating: number): number => Math.round(rating / BAND_WIDTH);

export class Census {
  private readonly counts = new Map<number, number[]>();
  private readonly movesByBand = new Map<number, number>();
  private fewest = FEWEST_GAMES;
  private mostInBand = Infinity;
  games = 0;

  /** Of the games that are not held out. `positions` is how many moves may be learnt. */
  static async take(games: AsyncIterable<RatedGame>, positions: number): Promise<Census> {
    const census = new Census();
    for await (const game of games) if (!game.isHeldOut) census.add(game);
    census.settle(positions);
    return census;
  }

  private add(game: RatedGame): void {
    for (const band of game.ratings.map(bandOf))
      this.movesByBand.set(band, (this.movesByBand.get(band) ?? 0) + game.pgn.moves.length / 2);
    if (this.games++ >= BOOK_GAMES) return;
    for (const {
      game: { position },
      move,
      rating,
    } of decisionsOf(game, BOOK_PLIES)) {
      const key = bookKey(position, move);
      const counts = this.counts.get(key) ?? new Array<number>(CLASSES).fill(0);
      counts[classOf(rating)]++;
      this.counts.set(key, counts);
    }
  }

  private settle(positions: number): void {
    const totals = Array.from(this.counts.values(), sum).sort((one, other) => other - one);
    this.fewest = Math.max(FEWEST_GAMES, (totals[BOOK_MOVES] ?? 0) + 1);
    // Rare ratings keep all their moves, and the common ones share the rest equally.
    const sizes = [...this.movesByBand.values()].sort((one, other) => one - other);
    let left = positions;
    for (const [index, size] of sizes.entries()) {
      this.mostInBand = left / (sizes.length - index);
      left -= Math.min(size, this.mostInBand);
    }
  }

  book(): Book {
    return new Map([...this.counts].filter(([, counts]) => sum(counts) >= this.fewest));
  }

  /** About how many moves will be learnt. */
  positions(): number {
    return Math.round(sum([...this.movesByBand.values()].map((size) => Math.min(size, this.mostInBand))));
  }

  /** The share of the moves at this rating that are learnt. */
  shareAt(rating: number): number {
    return this.mostInBand / (this.movesByBand.get(bandOf(rating)) ?? 1);
  }

  /**
   * The book's counts for each move. `place` is the game's among those that are not held out. Where the book counted
   * that game, its own move is taken out again, or else the model would learn to trust the book too much.
   */
  countsFor(
    { game, move: played, rating }: Decision,
    moves: readonly Decision["move"][],
    place: number,
  ): number[][] {
    const isCounted = place < BOOK_GAMES && game.plies < BOOK_PLIES;
    return moves.map((move) => {
      const counts = [...(this.counts.get(bookKey(game.position, move)) ?? [])];
      if (move === played && isCounted && counts.length > 0) counts[classOf(rating)]--;
      return sum(counts) >= this.fewest ? counts : [];
    });
  }
}
