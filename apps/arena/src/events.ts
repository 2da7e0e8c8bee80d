// What a running match emits and what a saved match holds. Plain JSON, with no imports, so that pages can share it.
// Times are in milliseconds. Engines are named by their index in `MatchInfo.engines`.

export interface MatchInfo {
  readonly engines: readonly EngineInfo[];
  readonly format: "gauntlet" | "round-robin";
  /** An SPRT may end the match sooner. */
  readonly plannedGames: number;
  readonly chess960: boolean;
  readonly book: string;
  readonly seed: number;
  /** ISO 8601. */
  readonly startedAt: string;
  /** Any warning fails the run. */
  readonly strict?: boolean;
  /** Present in a tune, whose two engines are one, with these options nudged opposite ways. */
  readonly parameters?: readonly Parameter[];
}

/** A UCI option being tuned, as a line of OpenBench's SPSA input has it. */
export interface Parameter {
  readonly name: string;
  readonly type: "int" | "float";
  readonly start: number;
  readonly min: number;
  readonly max: number;
  /** How far the two engines are set from the current value, in the last iteration. */
  readonly cEnd: number;
  /** The learning rate in the last iteration: a won game moves the value by this share of `cEnd`. */
  readonly rEnd: number;
}

export interface EngineInfo {
  /** Unique in the match. */
  readonly name: string;
  /** What the engine calls itself. */
  readonly id: string;
  /** Of the executable, or of the script that Node runs. */
  readonly sha256: string;
  /** In words: its limits, options and handicap. */
  readonly setup: string;
}

/** `mate` counts moves, and is negative for the side being mated. */
export type Evaluation = { readonly cp: number } | { readonly mate: number };

export interface MoveRecord {
  readonly uci: string;
  readonly san: string;
  /** Set where the engine did not choose the move. */
  readonly source?: "book" | "handicap";
  /** From the mover's side. */
  readonly score?: Evaluation;
  readonly depth?: number;
  readonly nodes?: number;
  readonly time?: number;
  /** What the mover has left afterwards, if it plays on a clock. */
  readonly clock?: number;
}

export interface GameStart {
  /** From 0. Games 2n and 2n + 1 are a pair: one opening, with the colours swapped. */
  readonly index: number;
  readonly white: number;
  readonly black: number;
  /** Before the book's moves. */
  readonly fen: string;
  /** White's and Black's, or null for a side with no clock. */
  readonly clocks: readonly [number | null, number | null];
  /** ISO 8601. */
  readonly startedAt: string;
  /** In a tune: by engine, the value that it had for each parameter. */
  readonly trial?: Trial;
}

export type Trial = readonly (readonly number[])[];

export type GameResult = "1-0" | "0-1" | "1/2-1/2";

export type Fault = "crash" | "illegal-move" | "time-forfeit" | "silence" | "endless-output";

export type Termination =
  | "checkmate"
  | "stalemate"
  | "insufficient-material"
  | "threefold-repetition"
  | "fifty-moves"
  | "adjudicated-draw"
  | "adjudicated-win"
  | "move-limit"
  | Fault;

export interface Ending {
  readonly result: GameResult;
  readonly termination: Termination;
  /** In words, such as "White mates". */
  readonly reason: string;
  /** The side whose fault ended the game. */
  readonly culprit?: "white" | "black";
}

export type WarningKind = "illegal-pv" | "pv-past-end" | "bestmove-not-in-pv" | "false-mate";

/** Something wrong that an engine said, at no cost to its game. All but `count` describe the first case. */
export interface Warning {
  readonly engine: number;
  readonly kind: WarningKind;
  /** The searches in which it happened. */
  readonly count: number;
  /** The game's index, and the half-moves played in it before the search. */
  readonly game: number;
  readonly ply: number;
  /** In words, such as "its PV has the illegal move e2e5". */
  readonly message: string;
  readonly fen: string;
  /** The `position` and `go` lines that the engine was sent. */
  readonly commands: readonly string[];
  /** The `info` line at fault. */
  readonly info: string;
}

export interface GameRecord extends GameStart, Ending {
  readonly moves: readonly MoveRecord[];
  /** The file that holds what the engines were told and said, if a fault ended the game. */
  readonly transcript?: string;
  /** At most one for each engine and kind. */
  readonly warnings?: readonly Warning[];
  /** ISO 8601. Set on the first game to finish after the match was resumed. */
  readonly resumedAt?: string;
}

/** With its 95% interval. Null stands for no finite figure: a sweep has only a bound on one side. */
export interface EloEstimate {
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
  /** Half the interval's width. */
  readonly error: number | null;
}

/** Results from one engine's side. The estimates rest on finished pairs alone. */
export interface Performance {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Pairs that scored 0, 1/2, 1, 3/2 and 2 points. */
  readonly pentanomial: readonly number[];
  readonly elo: EloEstimate;
  readonly normalizedElo: EloEstimate;
  /** Likelihood of superiority, from 0 to 1. */
  readonly los: number;
}

export interface SprtSettings {
  readonly elo0: number;
  readonly elo1: number;
  readonly alpha: number;
  readonly beta: number;
  readonly model: "normalized" | "logistic";
}

export interface SprtStatus extends SprtSettings {
  readonly llr: number;
  readonly lowerBound: number;
  readonly upperBound: number;
  readonly accepted: "H0" | "H1" | null;
}

/** In Elo, fitted to all the games, with the engines' mean at 0. */
export interface FittedRating {
  readonly value: number;
  /** Half the width of its 95% interval. */
  readonly error: number;
}

/** Against all its opponents together. */
export interface EngineStanding extends Performance {
  readonly name: string;
  readonly faults: Partial<Record<Fault, number>>;
  readonly meanDepth: number | null;
  readonly nodesPerSecond: number | null;
  /** Among three or more engines, once each has played. */
  readonly rating: FittedRating | null;
}

/** From the side of `first`. */
export interface PairingStanding extends Performance {
  readonly first: number;
  readonly second: number;
}

/** Its own `games`, `wins`, `elo` and so on are the first engine's. */
export interface Standings extends Performance {
  /** Between any engines. */
  readonly finishedGames: number;
  readonly engines: readonly EngineStanding[];
  readonly pairings: readonly PairingStanding[];
  readonly terminations: Partial<Record<Termination, number>>;
  /** One for each engine and kind that has come up. */
  readonly warnings: readonly Warning[];
  readonly sprt: SprtStatus | null;
  /** In a tune: where each parameter stands, not rounded. */
  readonly values?: readonly number[];
  /** Who is stronger and how sure that is, in a sentence. */
  readonly verdict: string;
}

export type MatchEvent =
  | { readonly type: "match-started"; readonly match: MatchInfo; readonly standings: Standings }
  /** `slot` counts from 0 and names the board: games that run at the same time have different slots. */
  | { readonly type: "game-started"; readonly slot: number; readonly game: GameStart }
  /** The book's moves come too. `game` is the game's index. */
  | { readonly type: "move"; readonly slot: number; readonly game: number; readonly move: MoveRecord }
  /** A resumed match first repeats its saved games in this form, with a null `slot`. */
  | {
      readonly type: "game-finished";
      readonly slot: number | null;
      readonly game: GameRecord;
      readonly standings: Standings;
    }
  /** Also after an interruption, when games that were running are dropped and `complete` is false. */
  | { readonly type: "match-finished"; readonly standings: Standings; readonly complete: boolean };

export interface Observer {
  /** Called between moves, while other games' clocks run: it must return at once. */
  notify(event: MatchEvent): void;
  /** Awaited after the last event. */
  close?(): Promise<void>;
}

/** A match as read back from its directory. */
export interface SavedMatch {
  readonly match: MatchInfo;
  /** In the order they finished, each with the standings it led to. Read from disk as it is iterated. */
  games(): AsyncIterable<{ readonly game: GameRecord; readonly standings: Standings }>;
}
