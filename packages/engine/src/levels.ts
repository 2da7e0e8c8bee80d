// What each rating means to the engine. docs/strength.md tells how the table is measured.

export interface Level {
  /** How far it looks. Counting nodes, not time, makes a level the same on every machine. */
  readonly nodes: number;
  /** The chance that an ordinary quiet move comes to mind at all. */
  readonly attention: number;
  /** In centipawns: a move that looks this much worse than another is played e times less often. */
  readonly doubt: number;
}

const LEVELS: readonly (Level & { readonly elo: number })[] = [
  { elo: 600, nodes: 100, attention: 0.1, doubt: 120 },
  { elo: 1000, nodes: 200, attention: 0.2, doubt: 80 },
  { elo: 1400, nodes: 400, attention: 0.4, doubt: 50 },
  { elo: 1800, nodes: 1500, attention: 0.7, doubt: 30 },
  { elo: 2200, nodes: 6000, attention: 1, doubt: 15 },
  { elo: 2600, nodes: 40_000, attention: 1, doubt: 5 },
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
  return { nodes: Math.round(blend("nodes")), attention: blend("attention"), doubt: blend("doubt") };
}
