// What each rating means to the engine. docs/strength.md tells how the table is measured.

export interface Level {
  /** How far it looks. Counting nodes, not time, makes a level the same on every machine. */
  readonly nodes: number;
  /** The chance that an ordinary quiet move comes to mind at all. */
  readonly attention: number;
  /** How many of the moves that came to mind it weighs against each other. */
  readonly candidates: number;
  /** In centipawns: a move that looks this much worse than another is played e times less often. */
  readonly doubt: number;
}

const LEVELS: readonly (Level & { readonly elo: number })[] = [
  { elo: 600, nodes: 190, attention: 0.16, candidates: 4, doubt: 98 },
  { elo: 1000, nodes: 300, attention: 0.3, candidates: 4, doubt: 70 },
  { elo: 1400, nodes: 460, attention: 0.46, candidates: 4, doubt: 53 },
  { elo: 1800, nodes: 1150, attention: 0.68, candidates: 3, doubt: 34 },
  { elo: 2200, nodes: 18_000, attention: 1, candidates: 2, doubt: 7 },
  { elo: 2600, nodes: 75_000, attention: 1, candidates: 2, doubt: 5 },
];

export const MIN_ELO = 600;
export const MAX_ELO = 2600;

/** Between two rows, each number moves by equal ratios. */
export function levelAt(elo: number): Level {
  const rating = Math.min(Math.max(elo, MIN_ELO), MAX_ELO);
  const index = LEVELS.findIndex((level) => level.elo >= rating) || 1;
  const [below, above] = [LEVELS[index - 1], LEVELS[index]];
  const share = (rating - below.elo) / (above.elo - below.elo);
  const blend = (key: keyof Level): number => below[key] * (above[key] / below[key]) ** share;
  return {
    nodes: Math.round(blend("nodes")),
    attention: blend("attention"),
    candidates: Math.round(blend("candidates")),
    doubt: blend("doubt"),
  };
}
