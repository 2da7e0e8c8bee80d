// The public types. They must stand alone when built, so those of the tree come by path, which bundles them.
import type { GameTree } from "../../notation/src/tree/node";

export type {
  Annotations,
  Arrow,
  Circle,
  Edit,
  Evaluation,
  GameNode,
  GameTree,
  Path,
  ShapeColor,
} from "../../notation/src/tree/node";

export type Color = "white" | "black";
export type PieceType = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";
export type Square = `${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;

export interface Piece {
  readonly color: Color;
  readonly type: PieceType;
}

/** The pieces by square, as in `board.e4`. An empty square has no entry. */
export type Board = { readonly [S in Square]?: Piece };

/** Castling is the king's move of two squares. In Chess960 the king moves onto its rook. */
export interface Move {
  readonly from: Square;
  readonly to: Square;
  readonly promotion?: Exclude<PieceType, "pawn" | "king">;
}

export interface NotatedMove extends Move {
  readonly san: string;
  readonly uci: string;
}

export type MoveFlag =
  | "capture"
  | "en-passant"
  | "double-step"
  | "promotion"
  | "kingside-castle"
  | "queenside-castle"
  | "check"
  | "checkmate"
  | "null";

export interface DetailedMove extends NotatedMove {
  readonly color: Color;
  readonly piece: PieceType;
  readonly captured?: PieceType;
  readonly flags: readonly MoveFlag[];
  /** The FENs on either side of the move. */
  readonly before: string;
  readonly after: string;
}

export type FenValidity =
  { readonly ok: true; readonly error?: undefined } | { readonly ok: false; readonly error: string };

/** A position and how it was reached. It never changes, and a faithful copy serves as well as the original. */
export interface GameState {
  readonly board: Board;
  readonly turn: Color;
  readonly fen: string;
  readonly chess960: boolean;
  /** Both are undefined at the start of the game. */
  readonly lastMove: NotatedMove | undefined;
  readonly previous: GameState | undefined;
}

export interface MoveResult {
  /** After an error, the state that was given. */
  readonly state: GameState;
  readonly error?: string;
}

export type GameStatus = "active" | "check" | "checkmate" | "stalemate" | "draw";
export type DrawReason = "stalemate" | "insufficient-material" | "threefold-repetition" | "fifty-moves";

/** Bit 0 is a1, bit 7 is h1 and bit 63 is h8. White's knights are `white & knight`. */
export type Bitboards = { readonly [Name in Color | PieceType]: bigint };

export type Tags = Readonly<Record<string, string>>;

/** The end of a game's main line, with anything that was skipped or guessed, or else why the game cannot be read. */
export type PgnGame =
  | {
      readonly state: GameState;
      readonly tags: Tags;
      readonly warnings?: readonly string[];
      readonly error?: undefined;
    }
  | {
      readonly state?: undefined;
      readonly tags?: undefined;
      readonly warnings?: undefined;
      readonly error: string;
    };

/** A game with its variations and what was skipped or guessed in it, or else why it cannot be read, and its text. */
export type TreeResult =
  | {
      readonly tree: GameTree;
      readonly warnings: readonly string[];
      readonly error?: undefined;
      readonly text?: undefined;
    }
  | {
      readonly tree?: undefined;
      readonly warnings?: undefined;
      readonly error: string;
      readonly text: string;
    };

type Chunk = string | Uint8Array;

/** Text or bytes: whole, or in pieces, as from a Node stream or a `ReadableStream`. */
export type PgnSource =
  | Chunk
  | AsyncIterable<Chunk>
  | { getReader(): { read(): Promise<{ readonly value?: Chunk }>; cancel(): Promise<void> } };

/** A number is an Elo rating. */
export type Difficulty = "easy" | "medium" | "hard" | "max" | number;

export interface EngineOptions {
  readonly hashMb?: number;
  /** A page that is not cross-origin isolated gets one thread, whatever this says. */
  readonly threads?: number;
  /** In Node: folders of Syzygy endgame tablebases, joined as in the system's `PATH`. */
  readonly syzygyPath?: string;
  /** Hears of a tablebase file or folder that is left out, and of a size that cannot be had. The default is `console.warn`. */
  readonly onWarning?: (message: string) => void;
}

/** A search ends at the first limit that it reaches. */
export interface SearchOptions {
  readonly depth?: number;
  readonly nodes?: number;
  /** In milliseconds. */
  readonly moveTime?: number;
  /** The moves to choose among, as `applyMove` takes them. */
  readonly searchMoves?: readonly (Move | string)[];
}

/** At full strength, a limit takes the place of the usual second. A rating never looks further than its own level. */
export interface ChooseOptions extends SearchOptions {
  /** Makes the promise reject with the signal's reason. */
  readonly signal?: AbortSignal;
  /** The mover's time at the call, in milliseconds. Ferz moves sooner than usual if it would run short. */
  readonly clock?: { readonly remaining: number; readonly increment?: number };
  /** From 1 to 2³¹ - 1. With it, a rating plays the same move in the same game, on every machine. */
  readonly seed?: number;
}

/** With no limit, the analysis goes on until it is stopped. */
export interface AnalysisOptions extends SearchOptions {
  /** How many of the best lines to find. */
  readonly lines?: number;
  /** Ends the iteration, without an error. */
  readonly signal?: AbortSignal;
}

/** Everything is from White's side. */
export interface Line {
  /** In centipawns. A forced mate lies beyond 30,000 either way. */
  readonly score: number;
  /** In moves: negative where Black mates, and 0 where the game has ended in mate. */
  readonly mate?: number;
  /** From 0 to 1, between engines of Ferz's strength. */
  readonly winProbability: number;
  readonly drawProbability: number;
  /** Empty where no move is legal. */
  readonly moves: readonly NotatedMove[];
}

export interface Analysis {
  readonly depth: number;
  readonly nodes: number;
  readonly milliseconds: number;
  /** The mover's best comes first. There is always one. */
  readonly lines: readonly Line[];
}

/** Does one thing at a time, in the order asked. A position is a state or a FEN. */
export interface Engine extends AsyncDisposable {
  /** Ever deeper results. A slow reader gets the latest, and leaving the loop stops the search. */
  analyse(position: GameState | string, options?: AnalysisOptions): AsyncIterable<Analysis>;
  chooseMove(position: GameState | string, difficulty: Difficulty, options?: ChooseOptions): Promise<Move>;
  /** Forgets what earlier searches learned, so that a search by nodes or depth on one thread repeats exactly. */
  clear(): Promise<void>;
  /** Ends any analysis, and the threads, which frees their memory. */
  dispose(): Promise<void>;
}
