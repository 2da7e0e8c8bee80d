// From the library's arguments to the engine's. All that is wrong with them is thrown before any wait.
import { MAX_LINES, MAX_SEED, NAMED_RATINGS, type SearchRequest } from "@ferz/engine";
import { MAX_PLY, type Move as PackedMove } from "@ferz/types";
import { checkOptions } from "../options";
import { applyMove, createInitialGameState } from "../rules";
import { gameOf } from "../state";
import type { AnalysisOptions, ChooseOptions, Difficulty, GameState, SearchOptions } from "../types";

const SEARCH_OPTIONS = ["depth", "nodes", "moveTime", "searchMoves", "signal"] as const;
const RATINGS = new Map<string | number, number>(Object.entries({ ...NAMED_RATINGS, max: Infinity }));

export const stateFrom = (position: GameState | string): GameState =>
  typeof position === "string" ? createInitialGameState(position) : position;

export function analysisRequest(state: GameState, options: AnalysisOptions): SearchRequest {
  checkOptions("analyse", options, [...SEARCH_OPTIONS, "lines"]);
  checkCount("lines", options.lines, MAX_LINES);
  return { ...searchRequest(state, options), lines: options.lines };
}

export function moveRequest(state: GameState, options: ChooseOptions): SearchRequest {
  checkOptions("chooseMove", options, [...SEARCH_OPTIONS, "clock", "seed"]);
  checkCount("seed", options.seed, MAX_SEED);
  const { clock } = options;
  if (clock) checkOptions("clock", clock, ["remaining", "increment"]);
  if (clock && !Number.isFinite(clock.remaining + (clock.increment ?? 0)))
    throw new RangeError("clock must have a remaining time, and any increment, in milliseconds");
  const request = searchRequest(state, options);
  return { ...request, limits: { ...request.limits, clock } };
}

export function ratingOf(difficulty: Difficulty): number {
  const elo = RATINGS.get(difficulty) ?? difficulty;
  if (typeof elo === "number" && !Number.isNaN(elo)) return elo;
  const found = typeof difficulty === "object" ? "an object: the options come third" : difficulty;
  throw new RangeError(`difficulty must be "easy", "medium", "hard", "max" or an Elo, not ${found}`);
}

export function checkCount(name: string, value: number | undefined, max: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= 1 && value <= max)) return;
  throw new RangeError(`${name} must be a whole number from 1 to ${max}, not ${value}`);
}

function searchRequest(
  state: GameState,
  { depth, nodes, moveTime, searchMoves }: SearchOptions,
): SearchRequest {
  checkCount("depth", depth, MAX_PLY);
  checkCount("nodes", nodes, Number.MAX_SAFE_INTEGER);
  checkCount("moveTime", moveTime && Math.ceil(moveTime), Number.MAX_SAFE_INTEGER);
  return {
    game: gameOf(state),
    limits: { depth, nodes, moveTime },
    searchMoves: searchMoves === undefined ? undefined : packed(state, searchMoves),
  };
}

function packed(state: GameState, moves: NonNullable<SearchOptions["searchMoves"]>): PackedMove[] {
  if (!Array.isArray(moves) || moves.length === 0)
    throw new RangeError("searchMoves must be an array of at least one move");
  const played = moves.map((move) => {
    const { state: next, error } = applyMove(state, move);
    if (error) throw new RangeError(`searchMoves: ${error}`);
    return gameOf(next).lastMove;
  });
  return [...new Set(played)];
}
