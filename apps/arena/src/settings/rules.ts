import { err, ok, type Result } from "@ferz/types";
import * as v from "valibot";
import type { SprtSettings } from "../record/match";
import { amount, count, flag, positive, several, struct, type TypeOf, text } from "../record/shape";
import { choiceField, countField, numberField, parseFields } from "./fields";

/** From move `movenumber` on, a draw once both engines have scored within `score` of zero for `movecount` moves. */
const DRAW_RULE = struct({ movenumber: count, movecount: several, score: count });

/** A loss once an engine has been `score` behind for `movecount` moves. If `twosided`, its opponent must agree. */
const RESIGN_RULE = struct({ movecount: several, score: count, twosided: v.boolean() });

/** A game ends as Syzygy tables say, once a capture or a pawn move leaves a position that they hold. */
const TABLEBASE_RULE = struct({
  /** Joined as in the PATH. */
  folders: text,
  pieces: v.optional(count),
  /** A win that the fifty-move rule would spoil counts as a win. */
  ignoreFifty: flag,
  results: v.picklist(["both", "wins", "draws"]),
});
export type TablebaseRule = TypeOf<typeof TABLEBASE_RULE>;

/** What every game of a match is played under. Times are in milliseconds. */
export const RULES = struct({
  chess960: v.boolean(),
  /** How far an engine may overstep its time. */
  margin: amount,
  /** How long to wait for a move that no clock limits. */
  patience: positive,
  draw: v.optional(DRAW_RULE),
  resign: v.optional(RESIGN_RULE),
  tablebases: v.optional(TABLEBASE_RULE),
  /** Counted from the end of the opening. */
  maxMoves: v.optional(several),
});
export type Rules = TypeOf<typeof RULES>;

/** How long an engine may take to send `uciok`. */
export const STARTUP_MS = 20_000;

/** For `readyok`, before which an engine may load a network or clear a large table. */
export const readyTimeout = ({ patience }: Rules): number => Math.max(patience, STARTUP_MS);

export function parseDrawRule(words: readonly string[]): Result<TypeOf<typeof DRAW_RULE>, string> {
  const fields = parseFields(words, {
    movenumber: countField(0),
    movecount: countField(1),
    score: countField(0),
  });
  return fields.ok ? ok({ movenumber: 40, movecount: 8, score: 10, ...fields.value }) : fields;
}

export function parseResignRule(words: readonly string[]): Result<TypeOf<typeof RESIGN_RULE>, string> {
  const fields = parseFields(words, {
    movecount: countField(1),
    score: countField(0),
    twosided: choiceField("true", "false"),
  });
  return fields.ok
    ? ok({ movecount: 3, score: 600, ...fields.value, twosided: fields.value.twosided === "true" })
    : fields;
}

/** Past this, a normalized hypothesis has no likeliest distribution that the iteration finds. */
const MAX_SPRT_ELO = 200;

export function parseSprt(words: readonly string[]): Result<SprtSettings, string> {
  const [elo, risk] = [numberField(-MAX_SPRT_ELO, MAX_SPRT_ELO), numberField(0.000001, 0.999999)];
  const model = choiceField("normalized", "logistic");
  const fields = parseFields(words, { elo0: elo, elo1: elo, alpha: risk, beta: risk, model });
  if (!fields.ok) return fields;
  const sprt: SprtSettings = {
    elo0: 0,
    elo1: 5,
    alpha: 0.05,
    beta: 0.05,
    model: "normalized",
    ...fields.value,
  };
  if (sprt.elo0 >= sprt.elo1) return err(`elo0 (${sprt.elo0}) must be below elo1 (${sprt.elo1})`);
  return sprt.alpha + sprt.beta < 1 ? ok(sprt) : err("alpha and beta must add up to less than 1");
}
