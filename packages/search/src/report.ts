import type { Move, Score } from "@ferz/types";

export interface Line {
  /** For the side to move at the root. */
  readonly score: Score;
  readonly bound: "exact" | "lower" | "upper";
  /** Legal, and never past a mate or a draw. With an exact mate score it reaches the mate. */
  readonly moves: readonly Move[];
}

export interface Report {
  readonly depth: number;
  readonly selectiveDepth: number;
  /** Best first. */
  readonly lines: readonly Line[];
  readonly nodes: number;
  readonly milliseconds: number;
  /** Per mille. */
  readonly hashFull: number;
  /** Positions that the tablebases answered. Absent if the engine has none. */
  readonly tablebaseHits?: number;
}
