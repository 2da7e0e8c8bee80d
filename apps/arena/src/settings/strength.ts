import { err, ok, type Result } from "@ferz/types";
import { findOption, type UciOption } from "@ferz/uci/client";
import type { OptionSetting } from "./engine";

export interface Strength {
  readonly options: readonly OptionSetting[];
  /** The share of moves made at random. */
  readonly handicap: number;
  /** Says what the handicap stands for. */
  readonly note?: string;
}

/** By the floor of UCI_Elo. Measured against that floor by tools/bench/src/handicap.ts: see docs/arena.md. */
const CALIBRATIONS = [
  { floor: 1350, engine: "Stockfish 15.1", eloPerPercent: 37.5 },
  { floor: 1320, engine: "Stockfish 19 Lite", eloPerPercent: 33.3 },
];

/** Further down, each random move costs less, and the calibration no longer holds. */
export const LOWEST_ELO = 1100;

/** A `Skill Level` of 20 is Stockfish's full strength. */
export const isWeakened = (options: readonly OptionSetting[]): boolean =>
  options.some((option) => /^(?:UCI_LimitStrength=true|Skill ?Level=1?\d)$/i.test(option.join("=")));

export function eloRangeOf(options: readonly UciOption[]): { min: number; max: number } | undefined {
  const option = findOption(options, "UCI_Elo");
  return option?.type === "spin" ? option : undefined;
}

/** How to make an engine play at `elo`. The error reads on from the engine's name. */
export function strengthFor(
  elo: number,
  id: string,
  advertised: readonly UciOption[],
): Result<Strength, string> {
  const range = eloRangeOf(advertised);
  if (!range) return err(`has no option UCI_Elo, so it cannot be set to ${elo} Elo`);
  const calibration = /stockfish/i.test(id)
    ? CALIBRATIONS.find(({ floor }) => floor === range.min)
    : undefined;
  const lowest = calibration ? LOWEST_ELO : range.min;
  if (elo < lowest || elo > range.max) return err(`can play at ${lowest} to ${range.max} Elo, not at ${elo}`);

  const options: OptionSetting[] = [["UCI_Elo", String(Math.max(elo, range.min))]];
  if (findOption(advertised, "UCI_LimitStrength")) options.unshift(["UCI_LimitStrength", "true"]);
  if (!calibration || elo >= range.min) return ok({ options, handicap: 0 });

  const drop = range.min - elo;
  return ok({
    options,
    handicap: Math.round((10 * drop) / calibration.eloPerPercent) / 1000,
    note: `${drop} Elo below that floor, as calibrated on ${calibration.engine}`,
  });
}
