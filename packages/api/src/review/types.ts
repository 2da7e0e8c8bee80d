import type {
  AnalysisOptions,
  Arrow,
  Color,
  Engine,
  GameTree,
  Line,
  NotatedMove,
  Path,
  Square,
} from "../types";

export type Judgement = "inaccuracy" | "mistake" | "blunder";

/** By Lichess's names for the themes of puzzles. */
export type Motif =
  | "fork"
  | "pin"
  | "skewer"
  | "hangingPiece"
  | "discoveredAttack"
  | "trappedPiece"
  | "backRankMate"
  | "promotion"
  | "mate";

/** A line that mates or wins material, cut where it has done so. */
export interface Tactic {
  readonly moves: readonly NotatedMove[];
  readonly motifs: readonly Motif[];
  /** For the position before its first move: moves are red, and what they attack yellow. */
  readonly arrows: readonly Arrow[];
}

export interface Threat extends Tactic {
  readonly description: string;
}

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
  /** One sentence. It and the fields below are set only for a mistake, a blunder or a short mate. */
  readonly reason?: string;
  /** The opponent's answer, with the motifs and arrows of its tactic if it has one. */
  readonly refutation?: readonly NotatedMove[];
  readonly motifs?: readonly Motif[];
  readonly arrows?: readonly Arrow[];
  /** What the best move would have won. */
  readonly missed?: Tactic;
}

export interface VariationReview {
  /** Of its first move, in the tree that was reviewed. */
  readonly path: Path;
  /** The position before that move. */
  readonly fen: string;
  readonly moves: readonly MoveReview[];
}

/** One that fails always has a reason and a refutation. */
export interface Retry extends MoveReview {
  readonly passes: boolean;
}

export interface Hint {
  readonly square: Square;
  readonly text: string;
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
export interface CoachOptions extends Pick<AnalysisOptions, "depth" | "nodes" | "moveTime"> {
  /** By default the call starts an engine of its own, and ends it. `reviewGame` clears this one first. */
  readonly engine?: Pick<Engine, "analyse"> &
    Partial<Pick<Engine, "clear">> & {
      /** For an engine other than Ferz: the lead in its centipawns at which people's odds are ten to one. */
      readonly scale?: number;
    };
  /** Makes the promise reject with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface ReviewOptions extends CoachOptions, Pick<AnalysisOptions, "lines"> {
  /** Whether to review a person's variations too. */
  readonly variations?: boolean;
  /** For the main line. `done` counts from 1 to `total`. */
  readonly onMove?: (review: MoveReview, done: number, total: number) => void;
  /** Counts the moves of variations too. */
  readonly onProgress?: (done: number, total: number) => void;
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
  readonly variations?: readonly VariationReview[];
  readonly opening?: Opening;
  /** For the `Annotator` tag. The default is `Ferz`. */
  readonly annotator?: string;
}

export interface GameReview {
  /** One for each move of the main line. */
  readonly moves: readonly MoveReview[];
  /** Empty unless they were asked for. */
  readonly variations: readonly VariationReview[];
  readonly white: PlayerSummary;
  readonly black: PlayerSummary;
  readonly opening: Opening | undefined;
  /** The game with this review written into it, in the place of any earlier one. */
  readonly tree: GameTree;
}

export interface ReviewedGame {
  readonly tree: GameTree;
  readonly moves: readonly MoveReview[];
  readonly opening?: Opening;
}

/** A move, by its index among the games and among that game's moves. */
export interface Place {
  readonly game: number;
  readonly ply: number;
}

export interface Figure extends PlayerSummary {
  readonly name: string;
  /** How many it rests on. */
  readonly games: number;
  /** Its mistakes and blunders. */
  readonly positions: readonly Place[];
}

export interface MotifFigure {
  readonly motif: Motif;
  readonly games: number;
  readonly positions: readonly Place[];
}

export interface PlayerReport {
  readonly player: string;
  readonly overall: Figure;
  readonly byPhase: readonly Figure[];
  readonly byColor: readonly Figure[];
  readonly byOpening: readonly Figure[];
  /** Empty where no game has clocks. */
  readonly byTimeLeft: readonly Figure[];
  /** The most frequent first. */
  readonly allowed: readonly MotifFigure[];
  readonly missed: readonly MotifFigure[];
}
