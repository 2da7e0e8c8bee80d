// A game with its variations. It is plain data, and never changed: an edit gives a new tree that shares the rest.
// The library exports these types, so they name no other package.
import type { PgnLine } from "../pgn/game";

export interface GameTree {
  /** `Result` is always among them. `FEN` and `SetUp` never are, since the root tells the start. */
  readonly tags: Readonly<Record<string, string>>;
  readonly chess960: boolean;
  readonly root: GameNode;
}

export interface GameNode extends Annotations {
  /** The root has none. A null move, which passes the turn, is `--` in SAN and `0000` in UCI. */
  readonly move?: { readonly san: string; readonly uci: string };
  /** The position after the move. */
  readonly fen: string;
  /** The first goes on with this line, and the others are its variations. */
  readonly children: readonly GameNode[];
  /** What a file had from here on that the rules do not allow. It is kept only to be written again. */
  readonly unplayed?: readonly UnplayedLine[];
}

export interface Annotations {
  /** Those after the move, or at the root those before the game. */
  readonly comments: readonly string[];
  /** Those before the first move of a variation. */
  readonly startingComments?: readonly string[];
  /** Numeric annotation glyphs: `!` is 1, `?` is 2, and so on. */
  readonly glyphs: readonly number[];
  /** `[%clk]`: the mover's time left, in milliseconds. */
  readonly clock?: number;
  /** `[%eval]` */
  readonly evaluation?: Evaluation;
  /** `[%cal]` */
  readonly arrows?: readonly Arrow[];
  /** `[%csl]` */
  readonly circles?: readonly Circle[];
  /** `[%ferz]`: a checksum of each thing that a review wrote here. Whatever matches none is a person's. */
  readonly reviewMarks?: readonly string[];
}

/** From White's side: a score in centipawns, or a mate in moves. */
export type Evaluation =
  | { readonly score: number; readonly mate?: undefined; readonly depth?: number }
  | { readonly score?: undefined; readonly mate: number; readonly depth?: number };

export type ShapeColor = "green" | "red" | "yellow" | "blue";

export interface Arrow {
  readonly color: ShapeColor;
  readonly from: string;
  readonly to: string;
}

export interface Circle {
  readonly color: ShapeColor;
  readonly square: string;
}

export interface UnplayedLine {
  /** Where it stood among the node's lines. 0 is the line's own continuation. */
  readonly place: number;
  readonly line: PgnLine;
}

/** The child to take at each step from the root, whose own path is empty. The main line's are all zeros. */
export type Path = readonly number[];

/** A tree after an edit, and the place in it that the edit leads to. */
export interface Edit {
  readonly tree: GameTree;
  readonly path: Path;
}
