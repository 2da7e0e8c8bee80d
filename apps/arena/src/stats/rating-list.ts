// The standings of games that follow no schedule, such as those of PGN files.
import { sum } from "simple-statistics";
import type { GameResult } from "../record/game";
import type { Pairing } from "../record/schedule";
import type { FittedRating, Standings } from "../record/standings";
import { fitRatings } from "./field";
import type { Counts } from "./sample";
import { Scoresheet, WHITE_HALF_POINTS } from "./scoresheet";

export interface ListedGame {
  readonly white: string;
  readonly black: string;
  readonly result: GameResult;
  /** Two games that share this, and their players with the colours swapped, are a pair. */
  readonly round: string;
}

export interface Anchor {
  readonly name: string;
  readonly elo: number;
}

export type ListStandings = Pick<Standings, "finishedGames" | "engines" | "pairings">;

/** Of the games that wait for the other of their pair. In a file without pairs, all would. */
const MOST_WAITING = 50_000;
const USUALLY = 0.9;

/** Falls back on single games, unless nearly all came in pairs. */
class LooseSheet extends Scoresheet {
  override get counts(): Counts {
    return 2 * sum(this.pairs) >= USUALLY * sum(this.games) ? this.pairs : this.games;
  }
}

interface Player {
  readonly name: string;
  readonly index: number;
  readonly sheet: Scoresheet;
  /** By opponent, for those with a higher index. */
  readonly pairings: Map<number, Scoresheet>;
  readonly opponents: Player[];
}

/** Running totals. Engines are numbered in the order that they appear, and no game is kept. */
export class RatingList {
  readonly players = new Map<string, Player>();
  finishedGames = 0;
  private readonly waiting = new Map<string, number>();

  add(game: ListedGame): void {
    const [white, black] = [this.player(game.white), this.player(game.black)];
    const [first, second] = white.index < black.index ? [white, black] : [black, white];
    const halfPoints = first === white ? WHITE_HALF_POINTS[game.result] : 2 - WHITE_HALF_POINTS[game.result];

    const reverse = `${black.index} ${white.index} ${game.round}`;
    const earlier = this.waiting.get(reverse);
    if (this.waiting.size >= MOST_WAITING) this.waiting.clear();
    if (earlier === undefined) this.waiting.set(`${white.index} ${black.index} ${game.round}`, halfPoints);
    else this.waiting.delete(reverse);

    this.sheetOf(first, second).add(halfPoints, earlier);
    first.sheet.add(halfPoints, earlier);
    second.sheet.addOpposite(halfPoints, earlier);
    this.finishedGames++;
  }

  /** The anchor must have played. Engines that no games link to it, or else to the largest group, get no rating. */
  standings(anchor?: Anchor): ListStandings {
    const players = [...this.players.values()];
    const ratings = this.ratings(anchor);
    return {
      finishedGames: this.finishedGames,
      engines: players.map((player) => ({
        name: player.name,
        ...player.sheet.performance(),
        faults: {},
        breakdowns: 0,
        meanDepth: null,
        nodesPerSecond: null,
        rating: ratings.get(player) ?? null,
      })),
      pairings: pairingsAmong(players).map(([pairing, sheet]) => ({ ...pairing, ...sheet.performance() })),
    };
  }

  private ratings(anchor: Anchor | undefined): Map<Player, FittedRating> {
    const fixed = anchor && this.players.get(anchor.name);
    const group = [...(fixed ? linkedTo(fixed) : largestGroup(this.players.values()))];
    const places = new Map(group.map(({ index }, place) => [index, place]));
    const played = pairingsAmong(group).map(([{ first, second }, sheet]) => ({
      first: Number(places.get(first)),
      second: Number(places.get(second)),
      ...sheet.performance(),
      counts: sheet.counts,
    }));
    const fitted = fitRatings(group.length, played, fixed && group.indexOf(fixed));
    return new Map(
      fitted.map(({ value, error }, at) => [group[at], { value: value + (anchor?.elo ?? 0), error }]),
    );
  }

  private player(name: string): Player {
    const known = this.players.get(name);
    if (known) return known;
    // A copy, since a slice of a string keeps all of it alive.
    const player = {
      name: [...name].join(""),
      index: this.players.size,
      sheet: new LooseSheet(),
      pairings: new Map(),
      opponents: [],
    };
    this.players.set(player.name, player);
    return player;
  }

  private sheetOf(first: Player, second: Player): Scoresheet {
    const known = first.pairings.get(second.index);
    if (known) return known;
    const sheet = new LooseSheet();
    first.pairings.set(second.index, sheet);
    first.opponents.push(second);
    second.opponents.push(first);
    return sheet;
  }
}

const pairingsAmong = (players: readonly Player[]): [Pairing, Scoresheet][] =>
  players.flatMap(({ index: first, pairings }) =>
    Array.from(pairings, ([second, sheet]): [Pairing, Scoresheet] => [{ first, second }, sheet]),
  );

/** The player, its opponents, theirs, and so on. */
function linkedTo(player: Player): Set<Player> {
  const linked = new Set([player]);
  for (const { opponents } of linked) for (const opponent of opponents) linked.add(opponent);
  return linked;
}

function largestGroup(players: Iterable<Player>): Set<Player> {
  const remaining = new Set(players);
  let largest = new Set<Player>();
  for (const player of remaining) {
    const group = linkedTo(player);
    for (const member of group) remaining.delete(member);
    if (group.size > largest.size) largest = group;
  }
  return largest;
}
