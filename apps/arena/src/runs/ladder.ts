// Finds an engine's rating in short matches against Stockfish, each at the strength that the earlier ones point to.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { err, ok, type Result } from "@ferz/types";
import { sum } from "simple-statistics";
import * as v from "valibot";
import { readDocument, writeDocument } from "../files/document";
import { startAlone } from "../play/entry";
import type { Warning } from "../record/game";
import type { EngineInfo } from "../record/match";
import { count, several, struct, type TypeOf } from "../record/shape";
import { ENGINE_SPEC } from "../settings/engine";
import { MATCH_SETTINGS } from "../settings/plan";
import { eloRangeOf } from "../settings/strength";
import { countFaults, withFaults } from "../stats/faults";
import { likeliestRating, type RatedResult, type Rating, ratingOf } from "../stats/rating";
import { pointsOf } from "../stats/verdict";
import { withWarning } from "../stats/warnings";
import { holdDirectory } from "../store/directory";
import { holdsMatch } from "../store/saved-match";
import { type MatchResult, type RunOptions, resumeMatch, startMatch } from "./match";
import { planMatch } from "./match-plan";

const LADDER = { format: "ferz-ladder", version: 1 };
const LONGEST_STEP = 500;

const LADDER_REQUEST = struct({
  engine: ENGINE_SPEC,
  stockfish: ENGINE_SPEC,
  /** Of each rung's match. */
  settings: MATCH_SETTINGS,
  rungs: several,
  /** By default, the middle of Stockfish's range. */
  firstElo: v.optional(count),
});
export type LadderRequest = TypeOf<typeof LADDER_REQUEST>;

export interface Rung extends RatedResult {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

interface Scale {
  readonly min: number;
  readonly max: number;
}

export interface LadderResult {
  /** The engine, and Stockfish as it was set on the last rung. */
  readonly engines: readonly EngineInfo[];
  readonly scale: Scale;
  readonly rungs: readonly Rung[];
  readonly rating: Rating;
  readonly offScale: "above" | "below" | null;
  /** Over all the rungs. */
  readonly warnings: readonly Warning[];
  /** The games that a fault ended, over all the rungs. */
  readonly faults: number;
  /** Any warning or fault fails the run. */
  readonly strict?: boolean;
  readonly complete: boolean;
  readonly verdict: string;
}

const ladderFile = (directory: string): string => join(directory, "ladder.json");

export const holdsLadder = (directory: string): boolean => existsSync(ladderFile(directory));

export async function resumeLadder(
  directory: string,
  options: RunOptions,
): Promise<Result<LadderResult, string>> {
  const request = await readDocument(ladderFile(directory), LADDER, LADDER_REQUEST);
  return request.ok ? climbLadder(request.value, directory, options) : request;
}

/** Rungs already saved in the directory are finished, not played again. */
export async function climbLadder(
  request: LadderRequest,
  directory: string | undefined,
  options: RunOptions = {},
): Promise<Result<LadderResult, string>> {
  const found = await scaleOf(request, options);
  if (!found.ok) return found;
  const scale = found.value;

  const rungs: Rung[] = [];
  let warnings: Warning[] = [];
  let faults = 0;
  let elo = request.firstElo ?? (scale.min + scale.max) / 2;
  for (;;) {
    elo = Math.min(scale.max, Math.max(scale.min, 10 * Math.round(elo / 10)));
    const match = await playRung(request, rungs.length, elo, directory, options);
    if (!match.ok) return match;
    const { games, wins, draws, losses, complete } = match.value;
    warnings = match.value.warnings.reduce(withWarning, warnings);
    faults += countFaults(match.value.engines);
    if (games > 0) rungs.push({ elo, games, wins, draws, losses, points: pointsOf(match.value) });

    const rating = ratingOf(rungs);
    const isClearlyOff =
      (elo === scale.max && (rating.low ?? 0) > scale.max) ||
      (elo === scale.min && (rating.high ?? Infinity) < scale.min);
    if (!complete || isClearlyOff || rungs.length >= request.rungs) {
      const { engines, strict } = match.value.match;
      const { offScale, verdict } = judge(engines, scale, rungs, rating);
      const played = sum(rungs.map((rung) => rung.games));
      return ok({
        engines,
        scale,
        rungs,
        rating,
        warnings,
        faults,
        strict,
        complete,
        offScale,
        verdict: withFaults(verdict, faults, played),
      });
    }
    elo += Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, likeliestRating(rungs) - elo));
  }
}

async function scaleOf(
  { stockfish, firstElo }: LadderRequest,
  { log }: RunOptions,
): Promise<Result<Scale, string>> {
  const client = await startAlone({ name: "Stockfish", ...stockfish }, log);
  if (!client.ok) return client;
  await client.value.quit();
  const { name, options } = client.value;
  const range = eloRangeOf(options);
  if (!range) return err(`${name} has no option UCI_Elo`);
  const { min, max } = range;
  const isOutside = firstElo !== undefined && (firstElo < min || firstElo > max);
  return isOutside
    ? err(`the ladder of ${name} runs from ${min} to ${max}, so it cannot start at ${firstElo}`)
    : ok({ min, max });
}

async function playRung(
  request: LadderRequest,
  rung: number,
  elo: number,
  ladder: string | undefined,
  options: RunOptions,
): Promise<Result<MatchResult, string>> {
  const directory = ladder && join(ladder, `rung-${rung + 1}`);
  if (directory && holdsMatch(directory))
    return holdDirectory(directory, () => resumeMatch(directory, options));

  const { engine, stockfish, settings } = request;
  // Each rung draws its own openings.
  const plan = await planMatch(
    [engine, { ...stockfish, elo }],
    {
      ...settings,
      seed: (settings.seed + rung) >>> 0,
    },
    options.log,
  );
  if (!plan.ok) return plan;
  if (ladder && !holdsLadder(ladder)) await writeDocument(ladderFile(ladder), LADDER, request);
  return holdDirectory(directory, () => startMatch(plan.value, directory, options));
}

function judge(
  [engine, stockfish]: readonly EngineInfo[],
  { min, max }: Scale,
  rungs: readonly Rung[],
  { value, low, high }: Rating,
): Pick<LadderResult, "offScale" | "verdict"> {
  if (rungs.length === 0) return { offScale: null, verdict: "No game was finished, so there is no rating." };
  const likeliest = likeliestRating(rungs);
  const scale = `the UCI_Elo scale of ${stockfish.id}`;
  const [from, to] = [low, high].map((end) => end && Math.round(end));
  const range = `${from === null ? `at most ${to}` : to === null ? `at least ${from}` : `${from} to ${to}`} with 95% confidence`;

  if (likeliest > max && rungs.some(({ elo }) => elo === max))
    return {
      offScale: "above",
      verdict: `${engine.name} is off the scale: it rates above ${max}, the top of ${scale} (${range}).`,
    };
  if (likeliest < min && rungs.some(({ elo }) => elo === min))
    return {
      offScale: "below",
      verdict: `${engine.name} is off the scale: it rates below ${min}, the floor of ${scale} (${range}).`,
    };
  const rates = value === null ? `${range} on ${scale}` : `about ${Math.round(value)} on ${scale} (${range})`;
  return { offScale: null, verdict: `${engine.name} rates ${rates}.` };
}
