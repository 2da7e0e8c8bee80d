import type { GameRecord } from "../../record/game";
import type { EloEstimate, Standings } from "../../record/standings";
import { fitRatings } from "../../stats/field";

export const MAX_CURVE_POINTS = 600;

/** The first engine's standing after some number of games. */
export interface CurvePoint {
  readonly games: number;
  readonly elo: EloEstimate;
  readonly llr: number | null;
  /** Among three or more engines, each one's fitted rating, or null until it has played. */
  readonly ratings?: readonly (number | null)[];
  /** In a tune, those of its parameters. */
  readonly values?: readonly number[];
}

export interface Curve {
  points: CurvePoint[];
  /** Games from one point to the next. The last point is the latest, however close it lies. */
  stride: number;
  /** Each time that the match was resumed: after how many games, and when. */
  readonly resumptions: { readonly games: number; readonly at: string }[];
}

/** The estimates move only when a pair ends. */
export const emptyCurve = (): Curve => ({ points: [], stride: 2, resumptions: [] });

/** A full curve drops every other point, so a match of any length fits. */
export function addToCurve(curve: Curve, { resumedAt }: GameRecord, standings: Standings): void {
  const { finishedGames, elo, sprt, engines, values } = standings;
  if (resumedAt) curve.resumptions.push({ games: finishedGames - 1, at: resumedAt });
  const isKept = ({ games }: CurvePoint): boolean => games % curve.stride === 0;
  const last = curve.points.at(-1);
  if (last && !isKept(last)) curve.points.pop();
  if (curve.points.length >= MAX_CURVE_POINTS) {
    curve.stride *= 2;
    curve.points = curve.points.filter(isKept);
  }
  const ratings = engines.length > 2 ? ratingsOf(standings) : undefined;
  curve.points.push({ games: finishedGames, elo, llr: sprt?.llr ?? null, ratings, values });
}

/** The standings rate nobody until all have played, which in a short gauntlet is its last pair. */
function ratingsOf({ engines, pairings }: Standings): (number | null)[] {
  const ratings = engines[0].rating
    ? engines.map(({ rating }) => rating)
    : fitRatings(engines.length, pairings);
  return ratings.map((rating, at) => (rating && engines[at].games > 0 ? rating.value : null));
}
