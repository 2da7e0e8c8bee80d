import { endOfLine } from "@ferz/notation";
import { createEngine } from "../engine";
import { checkOptions } from "../options";
import { getStates } from "../state";
import { createTree, stateAt } from "../tree";
import type { Analysis, AnalysisOptions, Engine, GameState, GameTree, Line } from "../types";
import { judge, summarise } from "./judge";
import { findOpening } from "./opening";
import type { GameReview, MoveReview, ReviewOptions } from "./types";
import { writeReview } from "./write";

type Analyser = Pick<Engine, "analyse">;

/** In nodes, so that a slow machine gives the same review as a fast one. */
const DEFAULT_LIMIT = { nodes: 200_000 };

/** Judges each move of a tree's main line, or of the game that led to a state. */
export async function reviewGame(
  game: GameTree | GameState,
  options: ReviewOptions = {},
): Promise<GameReview> {
  checkOptions("reviewGame", options, ["depth", "nodes", "moveTime", "lines", "engine", "onMove", "signal"]);
  const { engine, onMove, ...limits } = options;
  const tree = "root" in game ? game : createTree(game);
  const end = endOfLine(tree);
  const last = stateAt(tree, end);
  const isLimited = (limits.depth ?? limits.nodes ?? limits.moveTime) !== undefined;
  const own = createEngine();
  const moves: MoveReview[] = [];
  try {
    // So that the verdicts do not depend on what the engine searched before.
    await engine?.clear?.();
    for await (const move of reviewMoves(
      engine ?? own,
      last,
      isLimited ? limits : { ...limits, ...DEFAULT_LIMIT },
    )) {
      moves.push(move);
      onMove?.(move, moves.length, end.length);
    }
  } finally {
    await own.dispose();
  }
  limits.signal?.throwIfAborted();
  if (moves.length < end.length) throw new Error("The engine was disposed of during the review.");

  // In a browser the names are a download, and its failure must not cost the review.
  const opening = await findOpening(last).catch(() => undefined);
  const [white, black] = [summarise(moves, "white"), summarise(moves, "black")];
  return { moves, white, black, opening, tree: writeReview(tree, { moves, opening }) };
}

/** One review for each move that led to `last`, in order. Each position is searched once, within `options`. */
export async function* reviewMoves(
  engine: Analyser,
  last: GameState,
  options: AnalysisOptions,
): AsyncGenerator<MoveReview> {
  if (!last.previous) return;
  let before: readonly Line[] | undefined;
  for (const state of getStates(last)) {
    const lines = (await finalAnalysis(engine, state, options))?.lines;
    if (!lines) return;
    if (before && state.lastMove) {
      yield judge(state.turn === "white" ? "black" : "white", state.lastMove, before, lines[0]);
    }
    before = lines;
  }
}

/** Needs a limit in `options`. Undefined if the signal came first. */
export async function finalAnalysis(
  engine: Analyser,
  state: GameState,
  options: AnalysisOptions,
): Promise<Analysis | undefined> {
  let last: Analysis | undefined;
  for await (const analysis of engine.analyse(state, options)) last = analysis;
  return options.signal?.aborted ? undefined : last;
}
