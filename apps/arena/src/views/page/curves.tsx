import { Chart, type Guide, type Point, type Range, type Series } from "@ferz/ui";
import type { JSX } from "preact";
import type { EloEstimate } from "../../record/standings";
import { formatElo } from "../format";
import type { Curve, CurvePoint } from "../model/curve";
import type { Overview } from "../model/view";
import { toneOf } from "./format";

const HEIGHT = 170;
const LEAST_ELO_REACH = 5;

interface CurveChartProps {
  readonly label: string;
  readonly curve: Curve;
  readonly series: readonly Series[];
  readonly guides: readonly Guide[];
  readonly y: Range;
  readonly height?: number;
}

/** Against the games played, with an upright line wherever the match was resumed. */
export function CurveChart({
  label,
  curve,
  series,
  guides,
  y,
  height = HEIGHT,
}: CurveChartProps): JSX.Element {
  const marks = curve.resumptions.map(
    ({ games }): Series => ({
      shape: "line",
      tone: `resumed after-${games}`,
      points: y.map((end) => [games, end]),
    }),
  );
  const x: Range = [0, Math.max(10, curve.points.at(-1)?.games ?? 0)];
  return (
    <Chart
      label={`${label}, by games played`}
      series={[...marks, ...series]}
      {...{ guides, x, y, height }}
      axes
    />
  );
}

/** Leaves out the points that have no such figure. */
export const pathOf = (
  { points }: Curve,
  figureOf: (point: CurvePoint) => number | null | undefined,
): Point[] =>
  points.flatMap((point): Point[] => {
    const figure = figureOf(point);
    return typeof figure === "number" ? [[point.games, figure]] : [];
  });

/** The first engine's Elo with its 95% interval. While one side has won every game, there is only a bound. */
export function EloCurve({ match, standings, curve }: Overview): JSX.Element {
  const tone = toneOf(0);
  const edge = (end: "low" | "high"): Point[] =>
    pathOf(curve, ({ elo }) => (elo.value === null ? null : elo[end]));
  const y = eloAxis(curve, ({ elo }) => [elo.low ?? 0, elo.high ?? 0]);
  const bound = pathOf(curve, ({ elo }) => (elo.value === null ? (elo.low ?? elo.high) : null)).filter(
    ([, elo]) => elo >= y[0] && elo <= y[1],
  );
  const sweep = describeSweep(standings.elo);
  return (
    <section class="card">
      <h2>
        Elo of {match.engines[0].name} <small>{formatElo(standings.elo)}</small>
      </h2>
      <CurveChart
        label="Elo and its 95% interval"
        curve={curve}
        series={[
          { shape: "polygon", tone, points: [...edge("high"), ...edge("low").reverse()] },
          { shape: "line", tone, points: pathOf(curve, ({ elo }) => elo.value) },
          { shape: "line", tone: `${tone} bound`, points: bound },
          { shape: "dots", tone, points: sweep ? bound.slice(-1) : [] },
        ]}
        guides={[{ y: 0 }]}
        y={y}
      />
      {sweep && <p class="note">{sweep}</p>}
    </section>
  );
}

function describeSweep({ value, low, high }: EloEstimate): string | undefined {
  if (value !== null || (low === null && high === null)) return undefined;
  const [deed, open, drawn] = high === null ? ["won", "upper", "lower"] : ["lost", "lower", "upper"];
  return `It has ${deed} every pair of games, so its Elo has no ${open} bound yet. The dashed line is the ${drawn} bound, at 95% confidence.`;
}

/** Every engine's fitted rating, in its own colour. */
export function RatingCurves({ match, curve }: Overview): JSX.Element {
  const series = match.engines.map(
    (_, engine): Series => ({
      shape: "line",
      tone: `${toneOf(engine)} rating-${engine}`,
      points: pathOf(curve, ({ ratings }) => ratings?.[engine]),
    }),
  );
  return (
    <section class="card">
      <h2>Ratings</h2>
      <CurveChart
        label="Ratings"
        curve={curve}
        series={series}
        guides={[{ y: 0 }]}
        y={eloAxis(curve, ({ ratings = [] }) => ratings)}
      />
    </section>
  );
}

/** Fits zero and all but the first games, whose wild estimates would flatten the rest. */
function eloAxis({ points }: Curve, figuresOf: (point: CurvePoint) => readonly number[]): Range {
  const figures = points.slice(points.length / 4).flatMap(figuresOf);
  const [low, high] = [Math.min(-LEAST_ELO_REACH, ...figures), Math.max(LEAST_ELO_REACH, ...figures)];
  return [low - (high - low) / 10, high + (high - low) / 10];
}
