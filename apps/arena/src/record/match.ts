// Who plays a match, and what it tests.
import * as v from "valibot";
import { amount, figure, listOf, positive, several, struct, type TypeOf, text } from "./shape";

export const ENGINE_INFO = {
  /** Unique in the match. */
  name: text,
  /** What the engine calls itself. */
  id: text,
  /** Of the executable, or of the script that Node runs. */
  sha256: text,
  /** In words: its limits, options and handicap. */
  setup: text,
};
export type EngineInfo = Readonly<Record<keyof typeof ENGINE_INFO, string>>;

export const FORMAT = v.picklist(["round-robin", "gauntlet"]);

export const SPRT = struct({
  elo0: figure,
  elo1: figure,
  alpha: positive,
  beta: positive,
  model: v.picklist(["normalized", "logistic"]),
});
export type SprtSettings = TypeOf<typeof SPRT>;

/** A UCI option being tuned, as a line of OpenBench's SPSA input has it. */
const PARAMETER = struct({
  name: text,
  type: v.picklist(["int", "float"]),
  start: figure,
  min: figure,
  max: figure,
  /** How far the two engines are set from the current value, in the last iteration. */
  cEnd: positive,
  /** The learning rate in the last iteration: a won game moves the value by this share of `cEnd`. */
  rEnd: positive,
});
export type Parameter = TypeOf<typeof PARAMETER>;

export const TUNE = struct({
  parameters: listOf(PARAMETER, 1),
  /** The iteration at which each parameter reaches its `cEnd` and `rEnd`. */
  iterations: several,
  /** How fast the learning rate falls. */
  alpha: amount,
  /** How fast the nudges shrink. */
  gamma: amount,
  /** Holds back the first steps, as if this share of the iterations had already been played. */
  aRatio: amount,
});
export type TuneSettings = TypeOf<typeof TUNE>;

export interface MatchInfo {
  readonly engines: readonly EngineInfo[];
  readonly format: TypeOf<typeof FORMAT>;
  /** An SPRT may end the match sooner. */
  readonly plannedGames: number;
  readonly chess960: boolean;
  readonly book: string;
  readonly seed: number;
  /** ISO 8601. */
  readonly startedAt: string;
  /** Any warning or fault fails the run. */
  readonly strict?: boolean;
  /** Present in a tune, whose two engines are one, with these options nudged opposite ways. */
  readonly parameters?: readonly Parameter[];
}
