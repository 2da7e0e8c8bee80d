// Mistakes as puzzles: the position before one, and its only solution.

import { applyMove, createInitialGameState } from "../rules";
import { getStates } from "../state";
import { addLine, annotateNode, createTree, endOfLine, stateAt } from "../tree";
import type { Color, GameState, GameTree, Line, NotatedMove } from "../types";
import { expectedPoints, isMistake, judge } from "./judge";
import { lineAfterMove, type Search, withSearch } from "./search";
import type { CoachOptions, MoveReview } from "./types";
import { capitalised } from "./words";
import { GLYPHS, tellingReply } from "./write";

/** Of the solver's. */
const MAX_MOVES = 5;
/** In expected points. To find the slowest way to lose is no puzzle. */
const WORTH_SOLVING = 0.3;
const WINS: Record<Color, string> = { white: "1-0", black: "0-1" };

/** The best line, if the second best move would be a blunder or let a mate slip. */
async function onlyLine(search: Search, state: GameState): Promise<Line | undefined> {
  const [best, second] = await search(state, { lines: 2, isCloser: true });
  // A forced move is the only one, too.
  if (!second) return best;
  const other = judge(state.turn, second.moves[0], [best], lineAfterMove(second, state), search.scale);
  const points = expectedPoints(state.turn === "white" ? best.score : -best.score, search.scale);
  return points >= WORTH_SOLVING && (other.judgement === "blunder" || other.shortMate === "missed")
    ? best
    : undefined;
}

/** It goes on for as long as the solver's move is the only one, and ends with such a move. */
async function solutionOf(search: Search, start: GameState): Promise<NotatedMove[]> {
  const solution: NotatedMove[] = [];
  let state = start;
  let reply: NotatedMove[] = [];
  while (solution.length < 2 * MAX_MOVES - 1) {
    const [move, answer] = (await onlyLine(search, state))?.moves ?? [];
    if (!move) break;
    solution.push(...reply, move);
    if (!answer) break;
    reply = [answer];
    state = applyMove(applyMove(state, move.uci).state, answer.uci).state;
  }
  return solution;
}

/** The solution is the main line, and the move played a variation with its reason. */
function puzzleOf(
  { tags }: GameTree,
  before: GameState,
  mistake: MoveReview,
  solution: readonly NotatedMove[],
): GameTree {
  const { White = "?", Black = "?", Site = "?", Date: date = "????.??.??" } = tags;
  const start = createTree(createInitialGameState(before.fen, { chess960: before.chess960 }), {
    Event: `${White} - ${Black}, move ${before.fen.split(" ")[5]}`,
    Site,
    Date: date,
    Orientation: mistake.mover,
    Result: solution.at(-1)?.san.endsWith("#") ? WINS[mistake.mover] : "*",
  });
  const sans = (moves: readonly NotatedMove[]): string[] => moves.map(({ san }) => san);
  const solved = addLine(start, [], sans(solution)).tree;
  const { tree } = addLine(solved, [], sans([mistake.move, ...tellingReply(mistake)]));
  const asked = annotateNode(tree, [], { comments: [`${capitalised(mistake.mover)} to move.`] });
  return annotateNode(asked, [1], {
    comments: [`Played in the game. ${mistake.reason ?? ""}`],
    glyphs: [GLYPHS[mistake.judgement ?? "mistake"]],
  });
}

/** One for each mistake of a side in `colors` that has one clear solution. */
export function findPuzzles(
  tree: GameTree,
  moves: readonly MoveReview[],
  colors: readonly Color[],
  options: CoachOptions,
): Promise<GameTree[]> {
  const states = getStates(stateAt(tree, endOfLine(tree)));
  return withSearch(options, async (search) => {
    const puzzles: GameTree[] = [];
    for (const [ply, review] of moves.entries()) {
      if (!colors.includes(review.mover) || !(isMistake(review) || review.shortMate === "missed")) continue;
      const solution = await solutionOf(search, states[ply]);
      // Where two searches disagree on the move, it is not clear.
      if (solution[0]?.uci === review.best.moves[0].uci)
        puzzles.push(puzzleOf(tree, states[ply], review, solution));
    }
    return puzzles;
  });
}
