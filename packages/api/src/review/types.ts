import type { AnalysisOptions, Color, Engine, GameTree, Line, NotatedMove } from "../types";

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
  /** From 0 to 100. */
  readonly accuracy: number;
  readonly judgement: Judgement | undefined;
  /** Set where the move let a short mate slip, or walked into one. */
  readonly shortMate: "missed" | "allowed" | undefined;
}

export interface PlayerSummary extends Readonly<Record<Judgement, number>> {
  readonly moves: number;
  /** In whole centipawns. */
  readonly averageLoss: number;
  /** A whole number from 0 to 100, unless the player made no move. */
  readonly accuracy: number | undefined;
}

export interface Opening {
  /** Its code in the Encyclopaedia of Chess Openings, such as `B90`. */
  readonly eco: string;
  readonly name: string;
}

/** The limits are for each position. With none, each gets 200,000 nodes. */
export interface ReviewOptions extends Omit<AnalysisOptions, "searchMoves"> {
  /** It is cleared first. By default the review starts an engine of its own, and ends it. */
  readonly engine?: Pick<Engine, "analyse"> & Partial<Pick<Engine, "clear">>;
  /** Makes the promise reject with the signal's reason. */
  readonly signal?: AbortSignal;
  /** `done` counts from 1 to `total`. */
  readonly onMove?: (review: MoveReview, done: number, total: number) => void;
}

export interface CurrentReview {
  /** Those that the main line still starts with. The players' figures are of these. */
  readonly moves: readonly MoveReview[];
  readonly white: PlayerSummary;
  readonly black: PlayerSummary;
  /** Whether they are all of its moves. */
  readonly isComplete: boolean;
}

export interface WrittenReview {
  readonly moves: readonly MoveReview[];
  readonly opening?: Opening;
  /** For the `Annotator` tag. The default is `Ferz`. */
  readonly annotator?: string;
}

export interface GameReview {
  /** One for each move of the main line. */
  readonly moves: readonly MoveReview[];
  readonly white: PlayerSummary;
  readonly black: PlayerSummary;
  readonly opening: Opening | undefined;
  /** The game with this review written into it, in the place of any earlier one. */
  readonly tree: GameTree;
}
