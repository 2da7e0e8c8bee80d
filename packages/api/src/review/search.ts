// How a review asks its engine.
import { MAX_PLY } from "@ferz/types";
import { createEngine } from "../engine";
import type { AnalysisOptions, GameState, Line, NotatedMove } from "../types";
import type { CoachOptions } from "./types";

export const COACH_OPTIONS = ["depth", "nodes", "moveTime", "engine", "signal"] as const;

/** In nodes, so that a slow machine gives the same review as a fast one. */
const DEFAULT_LIMIT = { nodes: 200_000 };
/** How much longer a closer look takes, and about as many plies more. */
const CLOSER = { times: 3, plies: 2 };

/** As many as take no longer than the first looks at that many positions. */
export const closerLooksFor = (positions: number): number => Math.floor(positions / CLOSER.times);

export interface Question extends Pick<AnalysisOptions, "lines" | "searchMoves"> {
  readonly isCloser?: boolean;
}

export interface Search {
  (state: GameState, question?: Question): Promise<readonly Line[]>;
  /** Of the engine's scores, unless they are Ferz's. */
  readonly scale?: number;
}

/** On the engine given, or else on one that lasts as long as the work. */
export async function withSearch<T>(options: CoachOptions, work: (search: Search) => Promise<T>): Promise<T> {
  const own = createEngine();
  const { engine = own, signal } = options;
  const isLimited = (options.depth ?? options.nodes ?? options.moveTime) !== undefined;
  const { depth, nodes, moveTime }: CoachOptions = isLimited ? options : DEFAULT_LIMIT;
  const closer = {
    depth: depth && Math.min(depth + CLOSER.plies, MAX_PLY),
    nodes: nodes && nodes * CLOSER.times,
    moveTime: moveTime && moveTime * CLOSER.times,
  };
  async function search(
    state: GameState,
    { isCloser, ...question }: Question = {},
  ): Promise<readonly Line[]> {
    const limits = isCloser ? closer : { depth, nodes, moveTime };
    let lines: readonly Line[] | undefined;
    for await (const analysis of engine.analyse(state, { ...limits, ...question, signal }))
      lines = analysis.lines;
    signal?.throwIfAborted();
    if (!lines) throw new Error("The engine was disposed of during the review.");
    return lines;
  }
  try {
    return await work(Object.assign(search, { scale: options.engine?.scale }));
  } finally {
    await own.dispose();
  }
}

/** The same line, seen from after its first move. */
export function lineAfterMove(line: Line, { turn }: GameState): Line {
  const sign = turn === "white" ? 1 : -1;
  const isOwnMate = line.mate !== undefined && sign * line.mate > 0;
  return { ...line, ...(isOwnMate && { mate: (line.mate ?? 0) - sign }), moves: line.moves.slice(1) };
}

export interface Comparison {
  readonly lines: readonly Line[];
  readonly after: Line;
}

/**
 * Searches a move beside its rivals, from one position and to one depth, so that their scores compare.
 * Undefined from a UCI engine that cannot do that.
 */
export async function compare(
  search: Search,
  before: GameState,
  move: NotatedMove,
  rivals: readonly Line[],
): Promise<Comparison | undefined> {
  const searchMoves = [...new Set([...rivals.map(({ moves }) => moves[0].uci), move.uci])];
  const lines = await search(before, { searchMoves, lines: searchMoves.length, isCloser: true });
  const own = lines.find(({ moves }) => moves[0].uci === move.uci);
  return own && { lines: lines.slice(0, rivals.length), after: lineAfterMove(own, before) };
}
