import { endOfLine } from "@ferz/notation";
import { createEngine } from "../engine";
import { checkOptions } from "../options";
import { getStates } from "../state";
import { createTree, stateAt } from "../tree";
import type { AnalysisOptions, Engine, GameState, GameTree, Line, NotatedMove } from "../types";
import { judge, summarise } from "./judge";
import { findOpening } from "./opening";
import type { GameReview, MoveReview, ReviewOptions } from "./types";
import { writeReview } from "./write";

/** In nodes, so that a slow machine gives the same review as a fast one. */
const DEFAULT_LIMIT = { nodes: 200_000 };

/** Judges each move of a tree's main line, or of the game that led to a state. */
export async function reviewGame(
  game: GameTree | GameState,
  options: ReviewOptions = {},
): Promise<GameReview> {
  checkOptions("reviewGame", options, ["depth", "nodes", "moveTime", "lines", "engine", "onMove", "signal"]);
  const { engine, onMove, ...given } = options;
  const isLimited = (given.depth ?? given.nodes ?? given.moveTime) !== undefined;
  const limits = isLimited ? given : { ...given, ...DEFAULT_LIMIT };
  const tree = "root" in game ? game : createTree(game);
  const last = stateAt(tree, endOfLine(tree));
  const [start, ...states] = getStates(last);

  const own = createEngine();
  const moves: MoveReview[] = [];
  try {
    // So that the verdicts do not depend on what the engine searched before.
    await engine?.clear?.();
    // Each position is searched once: what follows one move is what could be had for the next.
    let before: readonly Line[] | undefined;
    for (const state of states) {
      before ??= await bestLines(engine ?? own, start, limits);
      const after = await bestLines(engine ?? own, state, limits);
      const mover = state.turn === "white" ? "black" : "white";
      const review = judge(mover, state.lastMove as NotatedMove, before, after[0]);
      moves.push(review);
      onMove?.(review, moves.length, states.length);
      before = after;
    }
  } finally {
    await own.dispose();
  }
  limits.signal?.throwIfAborted();

  // In a browser the names are a download, and its failure must not cost the review.
  const opening = await findOpening(last).catch(() => undefined);
  const [white, black] = [summarise(moves, "white"), summarise(moves, "black")];
  return { moves, white, black, opening, tree: writeReview(tree, { moves, opening }) };
}

async function bestLines(
  engine: Pick<Engine, "analyse">,
  state: GameState,
  limits: AnalysisOptions,
): Promise<readonly Line[]> {
  let lines: readonly Line[] | undefined;
  for await (const analysis of engine.analyse(state, limits)) lines = analysis.lines;
  limits.signal?.throwIfAborted();
  if (!lines) throw new Error("The engine was disposed of during the review.");
  return lines;
}
