import { COLORS, Random } from "@ferz/types";
import type { MatchEvent } from "../record/events";
import type { GameRecord, Warning } from "../record/game";
import type { Fixture } from "../record/schedule";
import type { OptionSetting } from "../settings/engine";
import type { MatchPlan } from "../settings/plan";
import { formatValue } from "../stats/tuned-values";
import { withWarning } from "../stats/warnings";
import { breakdown } from "./endings";
import type { EnginePool } from "./engine-pool";
import { despitePauses } from "./pauses";
import { Referee } from "./referee";
import type { Tablebases } from "./tablebases";

export interface PlayedGame {
  readonly game: GameRecord;
  /** Both engines' conversations, if a fault ended the game. */
  readonly transcript?: string;
}

/** What the games of a match share. */
export interface Venue {
  readonly plan: MatchPlan;
  readonly pool: EnginePool;
  readonly tablebases?: Tablebases;
  readonly notify: (event: MatchEvent) => void;
}

/** Plays one game with two engines from the pool, and returns those that behaved to it. */
export async function playFixture(venue: Venue, fixture: Fixture, slot: number): Promise<PlayedGame> {
  const { plan, pool, tablebases, notify } = venue;
  const { index, white, black, round, trial } = fixture;
  const engines = [white, black];
  const opening = plan.openings[round % plan.openings.length];
  let warnings: Warning[] | undefined;
  const referee = new Referee({
    entrants: engines.map((engine) => plan.entrants[engine]),
    opening,
    rules: plan.settings.rules,
    tablebases,
    random: new Random((BigInt(plan.settings.seed) << 32n) | BigInt(index + 1)),
    onMove: (move) => notify({ type: "move", slot, game: index, move }),
    onWarning(side, warning) {
      warnings = withWarning(warnings ?? [], { engine: engines[side], game: index, count: 1, ...warning });
    },
  });
  const parameters = plan.settings.tune?.parameters ?? [];
  const tunedOptions = (engine: number): OptionSetting[] =>
    trial
      ? parameters.map((parameter, at) => [parameter.name, formatValue(parameter, trial[engine][at])])
      : [];
  const seats = await Promise.all(
    engines.map((engine) => despitePauses(() => pool.acquire(engine, index, tunedOptions(engine)))),
  );
  const start = {
    index,
    white,
    black,
    fen: opening.fen,
    clocks: referee.clockReadings,
    startedAt: new Date().toISOString(),
    trial,
  };
  notify({ type: "game-started", slot, game: start });
  referee.playOpening();

  const absence = seats
    .flatMap((seat, color) => (seat.ok ? [] : breakdown(COLORS[color], seat.error.fault)))
    .at(0);
  const clients = seats.flatMap((seat) => (seat.ok ? seat.value : []));
  const ending = absence ?? (await referee.playOut(clients));
  if ("pause" in ending) {
    for (const client of clients) pool.discard(client);
    notify({ type: "game-voided", slot, game: index, pause: ending.pause });
    return playFixture(venue, fixture, slot);
  }

  const sides = ["white", "black"] as const;
  const transcript =
    ending.culprit &&
    seats
      .map(
        (seat, color) =>
          `== ${sides[color]}: ${plan.entrants[engines[color]].name}\n${seat.ok ? seat.value.transcript : seat.error.transcript}\n`,
      )
      .join("\n");

  for (const [color, seat] of seats.entries()) {
    if (!seat.ok) continue;
    if (ending.culprit === sides[color]) pool.discard(seat.value);
    else await pool.release(engines[color], seat.value);
  }
  return { game: { ...start, ...ending, moves: referee.moves, warnings }, transcript };
}
