// The data that a report holds, in JSON script elements.
import type { GameRecord } from "../events";
import type { MatchView } from "../watch/view";

export type GameSummary = Omit<GameRecord, "moves"> & { readonly plies: number };

/** In each element of the kind `batch`. */
export interface Batch {
  readonly games: readonly GameSummary[];
  /** Base64 of gzip of JSON: each game's `MoveRecord`s. The page unpacks only what it replays. */
  readonly moves: string;
}

/** In the element of the kind `overview`. */
export type Overview = Pick<MatchView, "match" | "standings" | "curve" | "status">;

export const summaryOf = ({ moves, ...game }: GameRecord): GameSummary => ({ ...game, plies: moves.length });
