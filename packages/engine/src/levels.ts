// What each rating means to the engine. docs/strength.md tells how the table is measured.

export interface Level {
  /** How far it looks. Counting nodes, not time, makes a level the same on every machine. */
  readonly nodes: number;
  /** The chance that an ordinary quiet move comes to mind at all. */
  readonly attention: number;
  /** How many of the moves that came to mind it weighs against each other. */
  readonly candidates: number;
  /** In centipawns: a move that looks this much worse than another is played e times less often. */
  readonly temperature: number;
}

const LEVELS: readonly (Level & { readonly elo: number })[] = [
  { elo: 600, nodes: 165, attention: 0.135, candidates: 4, temperature: 108 },
  { elo: 1000, nodes: 265, attention: 0.255, candidates: 4, temperature: 77 },
  { elo: 1400, nodes: 415, attention: 0.415, candidates: 4, temperature: 57 },
  { elo: 1800, nodes: 950, attention: 0.63, candidates: 3, temperature: 37 },
  { elo: 2200, nodes: 8500, attention: 1, candidates: 2, temperature: 9 },
  { elo: 2600, nodes: 38_000, attention: 1, candidates: 2, temperature: 6 },
  { elo: 2800, nodes: 45_000, attention: 1, candidates: 1, temperature: 5 },
];

export const MIN_ELO = 600;
export const MAX_ELO = 2800;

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
    temperature: blend("temperature"),
  };
}
