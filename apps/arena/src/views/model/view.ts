// What a page shows of a match. The server and its viewers build it from the same events.
import type { MatchEvent } from "../../record/events";
import type { GameRecord, GameStart, MoveRecord } from "../../record/game";
import type { MatchInfo } from "../../record/match";
import type { Standings } from "../../record/standings";
import { type GameSummary, summaryOf } from "./contents";
import { addToCurve, type Curve, emptyCurve } from "./curve";

/** How many finished games the live view lists, so that its memory is bounded. */
export const LISTED_GAMES = 20_000;
/** How many of those a viewer holds whole. It asks the server for the others. */
export const RECENT_GAMES = 50;

/** How often a page that has lost the arena looks for it. */
export const RETRY_MS = 500;

export interface RunningGame extends GameStart {
  readonly moves: MoveRecord[];
}

/** What the command around a match knows of it. */
export interface RunInfo {
  /** The command that goes on with it, if it is saved. */
  readonly resumeCommand?: string;
  /** In a ladder, from 1. */
  readonly rung?: number;
}

/** `match-started` brings the run with it. */
export type ViewEvent = MatchEvent & { readonly run?: RunInfo };

export interface MatchView {
  readonly match: MatchInfo;
  readonly run: RunInfo;
  readonly curve: Curve;
  standings: Standings;
  status: "running" | "complete" | "interrupted" | "halted";
  /** By slot. A finished game stays until the next one starts. */
  readonly boards: Record<number, RunningGame | GameRecord>;
  /** Both oldest first. */
  readonly listed: GameSummary[];
  readonly recent: GameRecord[];
}

/** What a report holds in its element of the kind `overview`. */
export type Overview = Pick<MatchView, "match" | "run" | "standings" | "curve" | "status">;

/** A viewer gets one snapshot when it connects, and then the events that follow it. */
export type FeedMessage =
  | {
      readonly type: "snapshot";
      readonly view: MatchView | null;
      /** By slot: milliseconds since the board's last move. */
      readonly thinking: Record<number, number>;
    }
  | { readonly type: "events"; readonly events: readonly ViewEvent[] };

export const statusAtEnd = ({ halted }: Standings, complete: boolean): MatchView["status"] =>
  halted ? "halted" : complete ? "complete" : "interrupted";

/** Changes the view in place, unless a new match starts. */
export function applyEvent(view: MatchView | null, event: ViewEvent): MatchView | null {
  if (event.type === "match-started") {
    const { match, standings, run = {} } = event;
    return {
      match,
      run,
      standings,
      status: "running",
      curve: emptyCurve(),
      boards: {},
      listed: [],
      recent: [],
    };
  }
  if (!view) return null;
  switch (event.type) {
    case "game-started":
      view.boards[event.slot] = { ...event.game, moves: [] };
      return view;
    case "move": {
      const board = view.boards[event.slot];
      if (board && !("result" in board)) board.moves.push(event.move);
      return view;
    }
    case "game-voided":
      return view;
    case "game-finished":
      if (event.slot !== null) view.boards[event.slot] = event.game;
      if (view.listed.push(summaryOf(event.game)) > LISTED_GAMES) view.listed.shift();
      if (view.recent.push(event.game) > RECENT_GAMES) view.recent.shift();
      view.standings = event.standings;
      addToCurve(view.curve, event.game, event.standings);
      return view;
    case "match-finished":
      view.standings = event.standings;
      view.status = statusAtEnd(event.standings, event.complete);
      return view;
  }
}
