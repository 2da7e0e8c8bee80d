// For tests: a match made of events, with no engine behind it.

import { START_FEN } from "@ferz/board";
import type { MatchEvent } from "../../record/events";
import type { GameRecord, GameResult, MoveRecord } from "../../record/game";
import type { MatchInfo } from "../../record/match";
import { Tally } from "../../stats/tally";

/** It would run a script, or end one, if a page took it for markup. */
export const AWKWARD_NAME = "</script><img src=x onerror=\"document.title='taken'\">";

export const MATCH: MatchInfo = {
  engines: [AWKWARD_NAME, "Other"].map((name) => ({ name, id: name, sha256: "0".repeat(64), setup: "60+0" })),
  format: "round-robin",
  plannedGames: 200,
  chess960: false,
  book: "none",
  seed: 1,
  startedAt: new Date(0).toISOString(),
};

export const FOOLS_MATE: readonly MoveRecord[] = [
  { uci: "f2f3", san: "f3", source: "book" },
  { uci: "e7e5", san: "e5", score: { cp: 80 }, depth: 9, clock: 59_000 },
  { uci: "g2g4", san: "g4", score: { cp: -150 }, depth: 1, clock: 58_000 },
  { uci: "d8h4", san: "Qh4#", score: { mate: 1 }, depth: 9, clock: 57_000 },
];

export class ScriptedMatch {
  readonly tally = new Tally(
    MATCH.engines.map(({ name }) => name),
    [{ first: 0, second: 1 }],
    { elo0: 0, elo1: 5, alpha: 0.05, beta: 0.05, model: "normalized" },
  );

  start(): MatchEvent {
    return { type: "match-started", match: MATCH, standings: this.tally.standings() };
  }

  /** Its start, its moves and its end. By default Black wins, but for every third game, which is called a draw. */
  game(index: number, slot = 0, result: GameResult = index % 3 === 2 ? "1/2-1/2" : "0-1"): MatchEvent[] {
    const [white, black] = index % 2 === 0 ? [0, 1] : [1, 0];
    const start = {
      index,
      white,
      black,
      fen: START_FEN,
      clocks: [60_000, 60_000],
      startedAt: MATCH.startedAt,
    } as const;
    const game: GameRecord = {
      ...start,
      moves: FOOLS_MATE,
      result,
      termination: "checkmate",
      reason: "Black mates",
    };
    this.tally.add(game);
    return [
      { type: "game-started", slot, game: start },
      ...FOOLS_MATE.map((move): MatchEvent => ({ type: "move", slot, game: index, move })),
      { type: "game-finished", slot, game, standings: this.tally.standings() },
    ];
  }
}
