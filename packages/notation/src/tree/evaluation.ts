// A score from White's side, as text.
import type { Evaluation } from "./node";

/** `#3`, `#-3`, `M3` or `-M3`; or pawns; then any depth. */
const EVALUATION = /^(?:([+-]?)[#M]([+-]?\d{1,4})|([+-]?(?:\d{0,6}\.)?\d{1,6}))(?:[,/](\d{1,4}))?$/;

/** The operand of `[%eval]`. */
export function parseEvaluation(text: string): Evaluation | undefined {
  const parts = EVALUATION.exec(text);
  if (!parts) return undefined;
  const [, sign, mate, number, depth] = parts;
  // ChessBase gives centipawns, always with a depth.
  const exponent = depth && !number?.includes(".") ? 0 : 2;
  // Adding zero turns -0 into 0, and the exponent multiplies without rounding.
  const value = mate
    ? { mate: Number(`${sign}1`) * Number(mate) + 0 }
    : { score: Number(`${number}e${exponent}`) + 0 };
  return depth ? { ...value, depth: Number(depth) } : value;
}

export function formatEvaluation({ score, mate, depth }: Evaluation): string {
  const value = score === undefined ? `#${mate}` : (score / 100).toFixed(6).replace(/0{1,4}$/, "");
  return depth === undefined ? value : `${value},${depth}`;
}

/** For people, as in `+0.35`, `#3` and `#-2`. */
export function formatScore({
  score = 0,
  mate,
}: {
  readonly score?: number;
  readonly mate?: number;
}): string {
  if (mate !== undefined) return mate === 0 ? "#" : `#${mate}`;
  return `${score > 0 ? "+" : ""}${(score / 100).toFixed(2)}`;
}
