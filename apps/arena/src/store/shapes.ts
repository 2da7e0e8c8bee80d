// What the saved files must hold. Each shape is tied to its type, so that the two cannot drift apart.
import { parseFen } from "@ferz/board";
import { positionAfter } from "@ferz/movegen";
import { parseUciMove } from "@ferz/notation";
import { err, ok, type Result } from "@ferz/types";
import * as v from "valibot";
import type { Opening } from "../book/opening";
import type { GameRecord, Warning } from "../events";
import type { GateRecord } from "../gate/gate";
import type { LadderRequest } from "../ladder";
import { fixtureAt, isPlanned, pairingsOf } from "../schedule";
import type { MatchPlan, MatchSettings } from "../setup/plan";

/** Gives back the value itself, with any fields that the shape does not name. The error names the field at fault. */
export function checkShape<T>(shape: v.GenericSchema<T>, value: unknown): Result<T, string> {
  const [issue] = v.safeParse(shape, value, { abortEarly: true }).issues ?? [];
  if (!issue) return ok(value as T);
  const field = v.getDotPath(issue);
  if (field === null) return err(issue.message);
  return err(issue.input === undefined ? `${field} is missing` : `${field}: ${issue.message.slice(0, 200)}`);
}

const text = v.string();
const figure = v.pipe(v.number(), v.finite());
const amount = v.pipe(figure, v.minValue(0));
const positive = v.pipe(figure, v.gtValue(0));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const several = v.pipe(count, v.minValue(1));
const timestamp = v.pipe(text, v.isoTimestamp());
const listOf = <T>(item: v.GenericSchema<T>, least = 0): v.GenericSchema<readonly T[]> =>
  v.pipe(v.array(item), v.minLength(least));

const fen = v.pipe(
  text,
  v.check((given) => parseFen(given, { chess960: true }).ok, "this is no FEN"),
);

function isPlayable(opening: Opening): boolean {
  const start = parseFen(opening.fen, { chess960: true });
  if (!start.ok) return false;
  let position = start.value;
  for (const word of opening.moves.match(/\S+/g) ?? []) {
    const move = parseUciMove(position, word);
    if (move === undefined) return false;
    position = positionAfter(position, move);
  }
  return true;
}

const ENGINE = {
  command: v.object({
    command: text,
    args: v.optional(listOf(text)),
    directory: v.optional(text),
    environment: v.optional(v.record(text, text)),
  }),
  options: listOf(v.tuple([text, text])),
  limits: v.object({
    tc: v.optional(v.object({ base: amount, increment: amount, moves: v.optional(several) })),
    movetime: v.optional(several),
    nodes: v.optional(several),
    depth: v.optional(several),
  }),
  margin: v.optional(amount),
  restart: v.optional(v.boolean()),
};

const PARAMETER = v.object({
  name: text,
  type: v.picklist(["int", "float"]),
  start: figure,
  min: figure,
  max: figure,
  cEnd: positive,
  rEnd: positive,
});

const SETTINGS: v.GenericSchema<MatchSettings> = v.object({
  format: v.picklist(["gauntlet", "round-robin"]),
  games: several,
  rules: v.object({
    chess960: v.boolean(),
    margin: amount,
    patience: positive,
    draw: v.optional(v.object({ movenumber: count, movecount: several, score: count })),
    resign: v.optional(v.object({ movecount: several, score: count, twosided: v.boolean() })),
    maxMoves: v.optional(several),
  }),
  book: v.object({
    file: v.optional(text),
    order: v.picklist(["random", "sequential"]),
    plies: v.optional(count),
  }),
  seed: count,
  concurrency: v.pipe(several, v.maxValue(1024)),
  sprt: v.optional(
    v.object({
      elo0: figure,
      elo1: figure,
      alpha: positive,
      beta: positive,
      model: v.picklist(["normalized", "logistic"]),
    }),
  ),
  tune: v.optional(
    v.object({
      parameters: listOf(PARAMETER, 1),
      iterations: several,
      alpha: amount,
      gamma: amount,
      aRatio: amount,
    }),
  ),
  pgn: v.optional(text),
  strict: v.optional(v.boolean()),
});

const BOOK = v.object({ name: text, sha256: text });

export const PLAN: v.GenericSchema<MatchPlan> = v.object({
  startedAt: timestamp,
  settings: SETTINGS,
  entrants: listOf(
    v.object({ ...ENGINE, name: text, id: text, sha256: text, setup: text, handicap: amount }),
    2,
  ),
  book: BOOK,
  openings: listOf(
    v.pipe(v.object({ fen: text, moves: text }), v.check(isPlayable, "this is no legal opening")),
    1,
  ),
});

const MOVE = v.object({
  uci: text,
  san: text,
  source: v.optional(v.picklist(["book", "handicap"])),
  score: v.optional(v.union([v.object({ cp: v.number() }), v.object({ mate: v.number() })])),
  depth: v.optional(v.number()),
  nodes: v.optional(v.number()),
  time: v.optional(v.number()),
  clock: v.optional(v.number()),
});

const warning = (engine: v.GenericSchema<number>): v.GenericSchema<Warning> =>
  v.object({
    engine,
    kind: v.picklist(["illegal-pv", "pv-past-end", "bestmove-not-in-pv", "false-mate"]),
    count: several,
    game: count,
    ply: count,
    message: text,
    fen: text,
    commands: listOf(text),
    info: text,
  });

/** A game of this very match. */
export function gameShape({ entrants, settings }: MatchPlan): v.GenericSchema<GameRecord> {
  const pairings = pairingsOf(entrants.length, settings.format);
  const isScheduled = ({ index, white, black }: GameRecord): boolean => {
    const fixture = fixtureAt(pairings, index);
    return isPlanned(fixture, settings.games) && fixture.white === white && fixture.black === black;
  };
  const game: v.GenericSchema<GameRecord> = v.object({
    index: count,
    white: count,
    black: count,
    fen,
    clocks: v.tuple([v.nullable(figure), v.nullable(figure)]),
    startedAt: timestamp,
    trial: v.optional(listOf(listOf(figure, settings.tune?.parameters.length), 2)),
    result: v.picklist(["1-0", "0-1", "1/2-1/2"]),
    termination: v.picklist([
      "checkmate",
      "stalemate",
      "insufficient-material",
      "threefold-repetition",
      "fifty-moves",
      "adjudicated-draw",
      "adjudicated-win",
      "move-limit",
      "crash",
      "illegal-move",
      "time-forfeit",
      "silence",
      "endless-output",
    ]),
    reason: text,
    culprit: v.optional(v.picklist(["white", "black"])),
    moves: listOf(MOVE),
    transcript: v.optional(text),
    warnings: v.optional(listOf(warning(v.pipe(count, v.ltValue(entrants.length))))),
    resumedAt: v.optional(timestamp),
  });
  return v.pipe(game, v.check(isScheduled, "its index and engines are not in this match's schedule"));
}

const SPEC = v.object({
  ...ENGINE,
  name: v.optional(text),
  elo: v.optional(count),
  handicap: v.optional(amount),
});

export const LADDER_REQUEST: v.GenericSchema<LadderRequest> = v.object({
  engine: SPEC,
  stockfish: SPEC,
  settings: SETTINGS,
  rungs: several,
  firstElo: v.optional(count),
});

const BUILD = v.object({
  file: text,
  sha256: text,
  id: text,
  setup: text,
  bench: v.optional(v.object({ nodes: amount, nps: amount })),
});

/** Its `result` is worked out again from the games, so it is not read. */
export const GATE_RECORD: v.GenericSchema<Omit<GateRecord, "result">> = v.object({
  format: text,
  version: several,
  verdict: v.picklist(["accepted", "rejected", "undecided"]),
  stage: v.picklist(["perft", "bench", "sprt"]),
  reason: text,
  skipped: v.optional(listOf(v.literal("perft"))),
  candidate: BUILD,
  base: BUILD,
  book: BOOK,
  seed: count,
  settings: SETTINGS,
});
