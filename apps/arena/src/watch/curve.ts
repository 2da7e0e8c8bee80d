import type { EloEstimate, Standings } from "../events";

export const MAX_CURVE_POINTS = 600;

/** The first engine's standing after some number of games. */
export interface CurvePoint {
  readonly games: number;
  readonly elo: EloEstimate;
  readonly llr: number | null;
  /** In a tune, those of its parameters. */
  readonly values?: readonly number[];
}

export interface Curve {
  points: CurvePoint[];
  /** Games from one point to the next. The last point is the latest, however close it lies. */
  stride: number;
}

/** The estimates move only when a pair ends. */
export const emptyCurve = (): Curve => ({ points: [], stride: 2 });

/** A full curve drops every other point, so a match of any length fits. */
export function addToCurve(curve: Curve, { finishedGames, elo, sprt, values }: Standings): void {
  const isKept = ({ games }: CurvePoint): boolean => games % curve.stride === 0;
  const last = curve.points.at(-1);
  if (last && !isKept(last)) curve.points.pop();
  if (curve.points.length >= MAX_CURVE_POINTS) {
    curve.stride *= 2;
    curve.points = curve.points.filter(isKept);
  }
  curve.points.push({ games: finishedGames, elo, llr: sprt?.llr ?? null, values });
}
