// Numeric annotation glyphs, as the PGN standard numbers them and as books print them.

export interface Glyph {
  readonly number: number;
  readonly symbol: string;
  readonly name: string;
  /** The class that colours a move with this glyph. */
  readonly tone?: string;
}

export const MOVE_GLYPHS: readonly Glyph[] = [
  { number: 3, symbol: "!!", name: "Brilliant move", tone: "good" },
  { number: 1, symbol: "!", name: "Good move", tone: "good" },
  { number: 5, symbol: "!?", name: "Interesting move" },
  { number: 6, symbol: "?!", name: "Inaccuracy", tone: "inaccuracy" },
  { number: 2, symbol: "?", name: "Mistake", tone: "mistake" },
  { number: 4, symbol: "??", name: "Blunder", tone: "blunder" },
];

export const POSITION_GLYPHS: readonly Glyph[] = [
  { number: 18, symbol: "+−", name: "White is winning" },
  { number: 16, symbol: "±", name: "White is better" },
  { number: 14, symbol: "+=", name: "White is slightly better" },
  { number: 10, symbol: "=", name: "Equal" },
  { number: 13, symbol: "∞", name: "Unclear" },
  { number: 15, symbol: "=+", name: "Black is slightly better" },
  { number: 17, symbol: "∓", name: "Black is better" },
  { number: 19, symbol: "−+", name: "Black is winning" },
];

/** Most come in a pair: for White, then for Black. */
const REMARKS: readonly (readonly [numbers: readonly number[], symbol: string, name: string])[] = [
  [[7, 8], "□", "Only move"],
  [[11, 12], "=", "Equal"],
  [[22, 23], "⨀", "Zugzwang"],
  [[32, 33], "⟳", "Lead in development"],
  [[36, 37], "↑", "Initiative"],
  [[40, 41], "→", "Attack"],
  [[44, 45], "=∞", "Compensation"],
  [[132, 133], "⇆", "Counterplay"],
  [[138, 139], "⨁", "Time trouble"],
  [[140], "∆", "With the idea"],
  [[146], "N", "Novelty"],
];

const ALL: readonly Glyph[] = [
  ...MOVE_GLYPHS,
  ...POSITION_GLYPHS,
  ...REMARKS.flatMap(([numbers, symbol, name]) => numbers.map((number) => ({ number, symbol, name }))),
];

export const glyphOf = (number: number): Glyph =>
  ALL.find((glyph) => glyph.number === number) ?? { number, symbol: `$${number}`, name: `Glyph ${number}` };
