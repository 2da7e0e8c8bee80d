/** Times are in milliseconds. */
export interface Clock {
  /** Zero or less means: move at once. */
  readonly remaining: number;
  readonly increment?: number;
  readonly movesToGo?: number;
}

/** Every limit given holds. With none, the search runs until it is stopped or can go no deeper. */
export interface Limits {
  readonly depth?: number;
  /** Over all threads. With one thread, the same request then gives the same answer on any machine. */
  readonly nodes?: number;
  /** Ends on finding a mate in at most this many moves. */
  readonly mate?: number;
  readonly moveTime?: number;
  /** The mover's. */
  readonly clock?: Clock;
  /** Time that each move loses outside the engine, kept back from `clock` and `moveTime`. */
  readonly moveOverhead?: number;
}
