// A game, as a line of `games.jsonl` holds it. Times are in milliseconds, and engines go by their index in the match.

import { parseFen } from "@ferz/board";
import type { ReportedScore } from "@ferz/types";
import * as v from "valibot";
import { count, figure, flag, listOf, pairOf, several, struct, type TypeOf, text, timestamp } from "./shape";

const SCORE: v.GenericSchema<ReportedScore> = v.union([
  struct({ cp: v.number() }),
  struct({ mate: v.number() }),
]);

const MOVE = struct({
  uci: text,
  san: text,
  /** Set where the engine did not choose the move. */
  source: v.optional(v.picklist(["book", "handicap"])),
  /** From the mover's side. */
  score: v.optional(SCORE),
  depth: v.optional(v.number()),
  nodes: v.optional(v.number()),
  time: v.optional(v.number()),
  /** What the mover has left afterwards, if it plays on a clock. */
  clock: v.optional(v.number()),
  /** The search began on the opponent's time, which `nodes` includes and `time` does not. */
  ponderHit: flag,
});
export type MoveRecord = TypeOf<typeof MOVE>;

/** By engine, the value that it had for each parameter of a tune. */
const TRIAL = listOf(listOf(figure), 2);
export type Trial = TypeOf<typeof TRIAL>;

const START = {
  /** From 0. Games 2n and 2n + 1 are a pair: one opening, with the colours swapped. */
  index: count,
  white: count,
  black: count,
  /** Before the book's moves. */
  fen: v.pipe(
    text,
    v.check((fen) => parseFen(fen, { chess960: true }).ok, "this is no FEN"),
  ),
  /** White's and Black's, or null for a side with no clock. */
  clocks: pairOf(v.nullable(figure)),
  startedAt: timestamp,
  trial: v.optional(TRIAL),
};
export type GameStart = Pick<GameRecord, keyof typeof START>;

const FAULTS = ["crash", "illegal-move", "time-forfeit", "silence", "endless-output"] as const;
export type Fault = (typeof FAULTS)[number];

const ENDING = {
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
    ...FAULTS,
  ]),
  /** In words, such as "White mates". */
  reason: text,
  /** The side whose fault ended the game. */
  culprit: v.optional(v.picklist(["white", "black"])),
  /** Of a time forfeit: the engine was not merely late, but sent no move even when told to stop. */
  hung: flag,
};
export type Ending = Pick<GameRecord, keyof typeof ENDING>;
export type GameResult = Ending["result"];
export type Termination = Ending["termination"];

/** Something wrong that an engine said, at no cost to its game. All but `count` describe the first case. */
const WARNING = struct({
  engine: count,
  kind: v.picklist(["illegal-pv", "pv-past-end", "bestmove-not-in-pv", "false-mate"]),
  /** The searches in which it happened. */
  count: several,
  /** The game's index, and the half-moves played in it before the search. */
  game: count,
  ply: count,
  /** In words, such as "its PV has the illegal move e2e5". */
  message: text,
  fen: text,
  /** The `position` and `go` lines that the engine was sent. */
  commands: listOf(text),
  /** The `info` line at fault. */
  info: text,
});
export type Warning = TypeOf<typeof WARNING>;
export type WarningKind = Warning["kind"];

export const GAME = struct({
  ...START,
  ...ENDING,
  moves: listOf(MOVE),
  /** The file that holds what the engines were told and said, if a fault ended the game. */
  transcript: v.optional(text),
  /** At most one for each engine and kind. */
  warnings: v.optional(listOf(WARNING)),
  /** Set on the first game to finish after the match was resumed. */
  resumedAt: v.optional(timestamp),
});
export type GameRecord = TypeOf<typeof GAME>;
