// A survey is all that the model knows of a position. It comes from the engine's core, on either back end.
import type { Game } from "@ferz/movegen";
import { Color, type Move, NO_MOVE, Role, type Score } from "@ferz/types";
import type * as Core from "./core";
import { FITTED_DEPTH } from "./core/scores";

export interface SurveyTask {
  /** Legal, and at least one. */
  readonly moves: readonly Move[];
  readonly past: Parameters<typeof Core.beginSurvey>;
  /** Plies after each move. */
  readonly depth: number;
}

export interface Survey {
  readonly moves: readonly Move[];
  /** For the mover, by the deepest look. Far below the best, a score is only a bound. */
  readonly scores: readonly Score[];
  readonly replies: readonly Move[];
  readonly depth: number;
  readonly nodes: number;
  /** Rows of the model: `sharedCues` for the position, and then an equal number for each move. */
  readonly cues: Uint16Array;
  readonly sharedCues: number;
  /** Every cue is below this. */
  readonly rowCount: number;
}

export function surveyTask(game: Game, depth: number, moves: readonly Move[]): SurveyTask {
  const { position, previous, lastMove } = game;
  const plies = 2 * (position.fullmoves - 1) + Number(position.turn === Color.Black);
  const victim = previous && lastMove !== NO_MOVE ? previous.position.victimOf(lastMove) : Role.None;
  const [ourLast, ourEarlier] = [previous, previous?.previous?.previous].map(
    (past) => past?.lastMove ?? NO_MOVE,
  );
  return { moves, past: [plies, lastMove, victim, ourLast, ourEarlier], depth };
}

/** The core must hold the position, and have begun a search. `onFitted` is called once the fitted looks are done. */
export function runSurvey(
  core: typeof Core & { nodesSearched(): bigint },
  { moves, past, depth: deepest }: SurveyTask,
  onFitted: () => void,
): Survey {
  core.beginSurvey(...past);
  for (const move of moves) core.addSurveyed(move);
  core.scoreSurveyed();
  onFitted();
  let depth = FITTED_DEPTH;
  while (depth < deepest && core.lookDeeper(depth + 1)) depth++;

  const sharedCues = core.listCues();
  const cues = new Uint16Array(core.cueCount());
  for (let i = 0; i < cues.length; i++) cues[i] = core.cueAt(i);
  return {
    moves,
    scores: moves.map((_, index) => core.surveyedScore(index)),
    replies: moves.map((_, index) => core.replyTo(index)),
    depth,
    nodes: Number(core.nodesSearched()),
    cues,
    sharedCues,
    rowCount: core.nextRow(),
  };
}
