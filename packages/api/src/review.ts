// Judges a game move by move, for the play page and `ferz analyse`. It is not part of the public API.
import type { Analysis, AnalysisOptions, Color, Engine, GameState, Line, NotatedMove } from "./types";

export type Judgement = "inaccuracy" | "mistake" | "blunder";

export interface MoveReview {
  readonly mover: Color;
  readonly move: NotatedMove;
  /** The engine's choices instead of the move, and the first of them. */
  readonly lines: readonly Line[];
  readonly best: Line;
  /** Its verdict on the position after the move. */
  readonly after: Line;
  /** In centipawns, never negative. */
  readonly loss: number;
  readonly judgement: Judgement | undefined;
}

export interface PlayerSummary extends Record<Judgement, number> {
  readonly moves: number;
  /** In whole centipawns. */
  readonly averageLoss: number;
}

/** The least share of a point that a move throws away, worst first. */
const THRESHOLDS: readonly (readonly [Judgement, number])[] = [
  ["blunder", 0.15],
  ["mistake", 0.1],
  ["inaccuracy", 0.05],
];

export const JUDGEMENT_MARKS: Record<Judgement, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Ten pawns up is won, and a mate is worth no more. */
const DECIDED = 1000;
const capped = (score: number): number => Math.max(-DECIDED, Math.min(DECIDED, score));

/** The share of a point that a score is worth to a person, who converts less surely than an engine. */
export const expectedPoints = (score: number): number => 1 / (1 + 10 ** (-capped(score) / 600));

/** From the start of the game to this state. */
export function statesOf(last: GameState): GameState[] {
  const states: GameState[] = [];
  for (let state: GameState | undefined = last; state; state = state.previous) states.push(state);
  return states.reverse();
}

/** Needs a limit in `options`. Undefined if the signal came first. */
export async function finalAnalysis(
  engine: Engine,
  state: GameState,
  options: AnalysisOptions,
): Promise<Analysis | undefined> {
  let last: Analysis | undefined;
  for await (const analysis of engine.analyse(state, options)) last = analysis;
  return options.signal?.aborted ? undefined : last;
}

/** One review for each move that led to `last`, in order. Each position is searched once, within `options`. */
export async function* reviewGame(
  engine: Engine,
  last: GameState,
  options: AnalysisOptions,
): AsyncGenerator<MoveReview> {
  let before: readonly Line[] | undefined;
  for (const state of statesOf(last)) {
    const lines = (await finalAnalysis(engine, state, options))?.lines;
    if (!lines) return;
    if (before && state.lastMove) {
      yield judge(state.turn === "white" ? "black" : "white", state.lastMove, before, lines[0]);
    }
    before = lines;
  }
}

export function judge(mover: Color, move: NotatedMove, lines: readonly Line[], after: Line): MoveReview {
  const [best] = lines;
  const sign = mover === "white" ? 1 : -1;
  const could = capped(sign * best.score);
  // If the engine's own move scores worse a ply later, that is the engine's error and not the player's.
  const got = move.uci === best.moves[0]?.uci ? could : Math.min(could, capped(sign * after.score));
  const thrownAway = expectedPoints(could) - expectedPoints(got);
  const judgement = THRESHOLDS.find(([, least]) => thrownAway >= least)?.[0];
  return { mover, move, lines, best, after, loss: could - got, judgement };
}

export function summarise(reviews: readonly MoveReview[], player: Color): PlayerSummary {
  const own = reviews.filter((review) => review.mover === player);
  const count = (judgement: Judgement): number =>
    own.filter((review) => review.judgement === judgement).length;
  return {
    moves: own.length,
    averageLoss: Math.round(own.reduce((sum, review) => sum + review.loss, 0) / Math.max(1, own.length)),
    inaccuracy: count("inaccuracy"),
    mistake: count("mistake"),
    blunder: count("blunder"),
  };
}

/** As in `+0.35`, `#3` and `#-2`. */
export function formatScore({ score, mate }: Pick<Line, "score" | "mate">): string {
  if (mate !== undefined) return mate === 0 ? "#" : `#${mate}`;
  return `${score > 0 ? "+" : ""}${(score / 100).toFixed(2)}`;
}
