// A match's directory. `match.json` holds its plan, and `games.jsonl` grows by a line for each game.
import { createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
import { err, ok, type Result } from "@ferz/types";
import * as v from "valibot";
import { readDocument, writeDocument } from "../files/document";
import type { SavedMatch } from "../record/events";
import { GAME, type GameRecord } from "../record/game";
import { fixtureAt, isPlanned, pairingsOf } from "../record/schedule";
import { checkShape } from "../record/shape";
import { infoOf, MATCH_PLAN, type MatchPlan } from "../settings/plan";
import { Spsa } from "../stats/spsa";
import { Tally } from "../stats/tally";

const MATCH = { format: "ferz-match", version: 2 };

export const planFile = (directory: string): string => join(directory, "match.json");
export const gamesFile = (directory: string): string => join(directory, "games.jsonl");

export const holdsMatch = (directory: string): boolean =>
  existsSync(planFile(directory)) || existsSync(gamesFile(directory));

export const writePlan = (directory: string, plan: MatchPlan): Promise<void> =>
  writeDocument(planFile(directory), MATCH, plan);

export async function readPlan(directory: string): Promise<Result<MatchPlan, string>> {
  if (!holdsMatch(directory)) return err(`${directory} holds no match; start one with --out`);
  return readDocument(planFile(directory), MATCH, MATCH_PLAN);
}

export interface SavedGame {
  readonly game: GameRecord;
  /** The offset in bytes at which its line ends. */
  readonly end: number;
}

/** A last line without its line break is a write that was cut short, and no game. Any other damage throws. */
export async function* readGames(directory: string, plan: MatchPlan): AsyncGenerator<SavedGame> {
  const file = gamesFile(directory);
  if (!existsSync(file)) return;
  const shape = gameShape(plan);
  const seen = new Set<number>();
  let [rest, end, number] = ["", 0, 0];
  for await (const chunk of createReadStream(file, "utf8")) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      end += Buffer.byteLength(line) + 1;
      number++;
      if (line.trim() === "") continue;
      const game = parseGame(line.trim(), shape);
      if (!game.ok)
        throw new Error(
          `${file}:${number}: this is not a saved game (${game.error}); delete the line to have it played again`,
        );
      if (seen.has(game.value.index)) continue;
      seen.add(game.value.index);
      yield { game: game.value, end };
    }
  }
}

/** A game of this very match. */
function gameShape({ entrants, settings }: MatchPlan): v.GenericSchema<GameRecord> {
  const pairings = pairingsOf(entrants.length, settings.format);
  const isScheduled = ({ index, white, black, warnings = [] }: GameRecord): boolean => {
    const fixture = fixtureAt(pairings, index);
    const hasItsEngines = fixture.white === white && fixture.black === black;
    return (
      isPlanned(fixture, settings.games) && hasItsEngines && warnings.every(({ engine }) => entrants[engine])
    );
  };
  const hasItsValues = ({ trial = [] }: GameRecord): boolean =>
    trial.every((values) => values.length === settings.tune?.parameters.length);
  return v.pipe(
    GAME,
    v.check(isScheduled, "its index and engines are not in this match's schedule"),
    v.check(hasItsValues, "its trial does not fit this match's parameters"),
  );
}

function parseGame(line: string, shape: v.GenericSchema<GameRecord>): Result<GameRecord, string> {
  try {
    return checkShape(shape, JSON.parse(line));
  } catch {
    return err("it is not JSON");
  }
}

export function tallyFor({ entrants, settings }: MatchPlan): Tally {
  const names = entrants.map(({ name }) => name);
  const spsa = settings.tune && new Spsa(settings.tune, settings.seed);
  return new Tally(names, pairingsOf(names.length, settings.format), settings.sprt, spsa, settings.recover);
}

export async function readMatch(directory: string): Promise<Result<SavedMatch, string>> {
  const plan = await readPlan(directory);
  if (!plan.ok) return plan;
  return ok({
    match: infoOf(plan.value),
    async *games() {
      const tally = tallyFor(plan.value);
      for await (const { game } of readGames(directory, plan.value)) {
        tally.add(game);
        yield { game, standings: tally.standings() };
      }
    },
  });
}
