// What a running match tells those who follow it.
import type { GameRecord, GameStart, MoveRecord } from "./game";
import type { MatchInfo } from "./match";
import type { Standings } from "./standings";

export type MatchEvent =
  | { readonly type: "match-started"; readonly match: MatchInfo; readonly standings: Standings }
  /** `slot` counts from 0 and names the board: games that run at the same time have different slots. */
  | { readonly type: "game-started"; readonly slot: number; readonly game: GameStart }
  /** The book's moves come too. `game` is the game's index. */
  | { readonly type: "move"; readonly slot: number; readonly game: number; readonly move: MoveRecord }
  /** The arena stood still for `pause` milliseconds, so the game does not count. It starts again in its slot. */
  | { readonly type: "game-voided"; readonly slot: number; readonly game: number; readonly pause: number }
  /** A resumed match first repeats its saved games in this form, with a null `slot`. */
  | {
      readonly type: "game-finished";
      readonly slot: number | null;
      readonly game: GameRecord;
      readonly standings: Standings;
    }
  /** Also after an interruption, when games that were running are dropped and `complete` is false. */
  | { readonly type: "match-finished"; readonly standings: Standings; readonly complete: boolean };

export interface Observer {
  /** Called between moves, while other games' clocks run: it must return at once. */
  notify(event: MatchEvent): void;
  /** Awaited after the last event. */
  close?(): Promise<void>;
}

/** A match as read back from its directory. */
export interface SavedMatch {
  readonly match: MatchInfo;
  /** In the order they finished, each with the standings it led to. Read from disk as it is iterated. */
  games(): AsyncIterable<{ readonly game: GameRecord; readonly standings: Standings }>;
}
