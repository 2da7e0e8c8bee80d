import { endOfLine, lineAfter, mainLine, nodeAt, variationsOf } from "@ferz/notation";
import { checkOptions } from "../options";
import { gameOf, getStates } from "../state";
import { createTree, stateAt } from "../tree";
import type { GameState, GameTree, Line, NotatedMove } from "../types";
import { explained } from "./explain";
import { isInDoubt, isMistake, judge, summarise } from "./judge";
import { findOpening } from "./opening";
import { COACH_OPTIONS, closerLooksFor, compare, type Search, withSearch } from "./search";
import type { GameReview, MoveReview, ReviewOptions, VariationReview } from "./types";
import { writeReview } from "./write";

/** Judges each move of a tree's main line, or of the game that led to a state. */
export async function reviewGame(
  game: GameTree | GameState,
  options: ReviewOptions = {},
): Promise<GameReview> {
  checkOptions("reviewGame", options, [...COACH_OPTIONS, "lines", "variations", "onMove", "onProgress"]);
  const tree = "root" in game ? game : createTree(game);
  const { moves, variations } = await reviewMoves(tree, options);
  // In a browser the names are a download, and its failure must not cost the review.
  const opening = await findOpening(stateAt(tree, endOfLine(tree))).catch(() => undefined);
  const [white, black] = [summarise(moves, "white"), summarise(moves, "black")];
  return {
    moves,
    variations,
    white,
    black,
    opening,
    tree: writeReview(tree, { moves, variations, opening }),
  };
}

/** The engine's part of a review, which waits for no download. */
export async function reviewMoves(
  tree: GameTree,
  options: ReviewOptions,
): Promise<Pick<GameReview, "moves" | "variations">> {
  const { engine, lines, onMove, onProgress, signal } = options;
  const last = stateAt(tree, endOfLine(tree));

  // So that the verdicts do not depend on what the engine searched before.
  await engine?.clear?.();
  const paths = options.variations ? [...variationsOf(tree)] : [];
  const total = paths.reduce(
    (sum, path) => sum + 1 + lineAfter(nodeAt(tree, path)).length,
    mainLine(tree).length,
  );
  let done = 0;
  const count = (): void => onProgress?.(++done, total);

  const variations: VariationReview[] = [];
  const moves = await withSearch(options, async (search) => {
    const main = await reviewLine(search, getStates(last), lines, (...move) => {
      onMove?.(...move);
      count();
    });
    for (const path of paths) {
      const states = getStates(stateAt(tree, endOfLine(tree, path))).slice(path.length - 1);
      variations.push({ path, fen: states[0].fen, moves: await reviewLine(search, states, lines, count) });
    }
    return main;
  });
  signal?.throwIfAborted();
  return { moves, variations };
}

/** Those that a person wrote, which a review leaves out unless it is asked. */
export const countVariations = (tree: GameTree): number => [...variationsOf(tree)].length;

async function reviewLine(
  search: Search,
  [start, ...states]: readonly GameState[],
  lines: number | undefined,
  onMove: NonNullable<ReviewOptions["onMove"]>,
): Promise<MoveReview[]> {
  const moves: MoveReview[] = [];
  // What follows one move is what could be had for the next.
  let choices: readonly Line[] | undefined;
  let looksLeft = closerLooksFor(1 + states.length);
  const mayLook = (): boolean => looksLeft-- > 0;
  for (const state of states) {
    choices ??= await search(start, { lines });
    const replies = await search(state, { lines });
    const review = await reviewMove(search, state, choices, replies[0], mayLook);
    moves.push(review);
    onMove(review, moves.length, states.length);
    choices = replies;
  }
  return moves;
}

/** Of the move that led to `state`. `mayLook` is asked before each closer look. */
async function reviewMove(
  search: Search,
  state: GameState,
  choices: readonly Line[],
  reply: Line,
  mayLook: () => boolean,
): Promise<MoveReview> {
  const [before, move] = [state.previous as GameState, state.lastMove as NotatedMove];
  const isChosenIn = ([best]: readonly Line[]): boolean => move.uci === best.moves[0].uci;
  let review = judge(before.turn, move, choices, reply, search.scale);
  if (isInDoubt(review, search.scale)) {
    // Where the engine's own choice turned out badly, it has yet to find a better one.
    const rivals =
      isChosenIn(choices) && mayLook()
        ? await search(before, { lines: choices.length, isCloser: true })
        : choices;
    const closer = !isChosenIn(rivals) && mayLook() ? await compare(search, before, move, rivals) : undefined;
    review = judge(before.turn, move, closer?.lines ?? rivals, closer?.after ?? reply, search.scale);
  }
  return isMistake(review) || review.shortMate ? explained(review, gameOf(state)) : review;
}
