// Trying a mistake again, and seeing what the opponent is up to.
import { outcomeOf, play } from "@ferz/movegen";
import { colorName, NO_MOVE } from "@ferz/types";
import { checkOptions } from "../options";
import { applyMove } from "../rules";
import { gameOf, stateOf } from "../state";
import type { GameState, Move, NotatedMove } from "../types";
import { explained } from "./explain";
import { judge } from "./judge";
import { COACH_OPTIONS, compare, lineAfterMove, withSearch } from "./search";
import { PLAIN_PLIES, tacticOf, winOf } from "./tactics/win";
import { describeThreat } from "./tactics/words";
import type { CoachOptions, Hint, MoveReview, Retry, Threat } from "./types";
import { describeHint } from "./words";

/** Reviews a move tried in the place of a mistake, from the state before it. Rejects if the move is illegal. */
export async function judgeRetry(
  before: GameState,
  mistake: MoveReview,
  tried: Move | string,
  options: CoachOptions = {},
): Promise<Retry> {
  checkOptions("judgeRetry", options, COACH_OPTIONS);
  const { state, error } = applyMove(before, tried);
  if (error) throw new RangeError(error);
  const move = state.lastMove as NotatedMove;
  // The review has spoken on two moves already, and another search must not contradict it.
  if (move.uci === mistake.move.uci) return { ...explained(mistake, gameOf(state)), passes: false };
  const { best } = mistake;
  const { lines, after } =
    move.uci === best.moves[0].uci
      ? { lines: [best], after: lineAfterMove(best, before) }
      : await withSearch(
          options,
          async (search) =>
            (await compare(search, before, move, [best])) ?? {
              lines: [best],
              after: (await search(state))[0],
            },
        );
  const review = judge(before.turn, move, lines, after, options.engine?.scale);
  return review.judgement
    ? { ...explained(review, gameOf(state)), passes: false }
    : { ...review, passes: true };
}

/** The piece to move, and what to look for. */
export const hintFor = (mistake: MoveReview): Hint => ({
  square: mistake.best.moves[0].from,
  text: describeHint(mistake),
});

/** What the opponent would win if the side to move passed. A side in check cannot pass. */
export async function findThreat(state: GameState, options: CoachOptions = {}): Promise<Threat | undefined> {
  checkOptions("findThreat", options, COACH_OPTIONS);
  const game = gameOf(state);
  if (game.position.inCheck() || outcomeOf(game)) return undefined;
  const passed = play(game, NO_MOVE);
  const [line] = await withSearch(options, (search) => search(stateOf(passed, state.chess960)));
  const win = winOf(passed, line);
  if (!win || win.moves.length > PLAIN_PLIES) return undefined;
  return { ...tacticOf(win), description: describeThreat(colorName(passed.position.turn), win) };
}
