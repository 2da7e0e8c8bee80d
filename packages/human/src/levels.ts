// What each rating adds to the model. docs/strength.md tells how the table is measured.

export interface Level {
  /** Whose choices the model imitates. */
  readonly rating: number;
  /** Multiplies every appeal. One person is steadier than the crowd that the model stands for. */
  readonly sharpness: number;
  /** The appeal that a move loses for each pawn that it throws away in a level game. */
  readonly care: number;
  /** The plies searched after each move. A fraction is the chance of one more. */
  readonly depth: number;
}

export const MIN_ELO = 600;
export const MAX_ELO = 2800;
export const NAMED_RATINGS = { easy: 800, medium: 1400, hard: 2000 } as const;
const STEP = 200;

const LEVELS: readonly Omit<Level, "rating">[] = [
  { sharpness: 0.9, care: 0, depth: 2 }, // 600
  { sharpness: 1.13, care: 0, depth: 2 }, // 800
  { sharpness: 1.17, care: 0, depth: 2 }, // 1000
  { sharpness: 1.22, care: 0, depth: 2 }, // 1200
  { sharpness: 1.27, care: 0.05, depth: 2 }, // 1400
  { sharpness: 1.38, care: 0.2, depth: 2 }, // 1600
  { sharpness: 1.4, care: 0.5, depth: 2.35 }, // 1800
  { sharpness: 1.42, care: 1, depth: 3 }, // 2000
  { sharpness: 1.45, care: 1.9, depth: 3.7 }, // 2200
  { sharpness: 1.55, care: 3.8, depth: 4.4 }, // 2400
  { sharpness: 1.6, care: 7.5, depth: 5.25 }, // 2600
  { sharpness: 1.6, care: 16, depth: 6.3 }, // 2800
];

export function levelAt(elo: number): Level {
  const rating = Math.min(Math.max(elo, MIN_ELO), MAX_ELO);
  const place = (rating - MIN_ELO) / STEP;
  const [below, above] = [LEVELS[Math.floor(place)], LEVELS[Math.ceil(place)]];
  const blend = (key: keyof typeof below): number => below[key] + (above[key] - below[key]) * (place % 1);
  return { rating, sharpness: blend("sharpness"), care: blend("care"), depth: blend("depth") };
}
