import { COLORS, Random } from "@ferz/types";
import type { GameRecord, MatchEvent, Warning } from "../events";
import type { Fixture } from "../schedule";
import type { OptionSetting } from "../setup/engine-spec";
import type { MatchPlan } from "../setup/plan";
import { withWarning } from "../stats/warnings";
import { formatValue } from "../tune/format";
import { breakdown } from "./endings";
import { Referee } from "./referee";
import type { Stable } from "./stable";

export interface PlayedGame {
  readonly game: GameRecord;
  /** Both engines' conversations, if a fault ended the game. */
  readonly transcript?: string;
}

/** Seats the engines, has the game refereed, and sees them off. */
export async function playFixture(
  plan: MatchPlan,
  { index, white, black, round, trial }: Fixture,
  stable: Stable,
  slot: number,
  notify: (event: MatchEvent) => void,
): Promise<PlayedGame> {
  const engines = [white, black];
  const opening = plan.openings[round % plan.openings.length];
  let warnings: Warning[] | undefined;
  const referee = new Referee({
    entrants: engines.map((engine) => plan.entrants[engine]),
    opening,
    rules: plan.settings.rules,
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
  const seats = await Promise.all(engines.map((engine) => stable.take(engine, index, tunedOptions(engine))));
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

  const [absence] = seats.flatMap((seat, color) =>
    seat.ok ? [] : breakdown(COLORS[color], seat.error.fault),
  );
  const ending = absence ?? (await referee.playOut(seats.flatMap((seat) => (seat.ok ? seat.value : []))));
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
    if (ending.culprit === sides[color]) stable.discard(seat.value);
    else await stable.giveBack(engines[color], seat.value);
  }
  return { game: { ...start, ...ending, moves: referee.moves, warnings }, transcript };
}
