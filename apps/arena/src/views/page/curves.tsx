import { Chart, type ChartProps, type Point, type Range, type Series } from "@ferz/ui";
import type { JSX } from "preact";
import type { EloEstimate } from "../../record/standings";
import { formatElo } from "../format";
import type { Curve, CurvePoint } from "../model/curve";
import type { Overview } from "../model/view";
import { toneOf } from "./format";

const HEIGHT = 170;
const LEAST_ELO_REACH = 5;

interface CurveChartProps extends Pick<ChartProps, "series" | "guides" | "y"> {
  /** What the upright axis shows. */
  readonly quantity: string;
  readonly curve: Curve;
}

/** Against the games played, with an upright line wherever the match was resumed. */
export function CurveChart({ quantity, curve, series, guides, y }: CurveChartProps): JSX.Element {
  const marks = curve.resumptions.map(
    ({ games }, at): Series => ({
      shape: "line",
      tone: "resumed",
      points: y.map((end) => [games, end]),
      name: at === 0 ? "Resumed" : undefined,
    }),
  );
  return (
    <Chart
      label={`${quantity}, by games played`}
      axes={{ x: "Games played", y: quantity }}
      series={[...series, ...marks]}
      guides={guides}
      x={[0, Math.max(10, curve.points.at(-1)?.games ?? 0)]}
      y={y}
      height={HEIGHT}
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
  const [first, second] = match.engines.map(({ name }) => name);
  const tone = toneOf(0);
  const edge = (end: "low" | "high"): Point[] =>
    pathOf(curve, ({ elo }) => (elo.value === null ? null : elo[end]));
  const y = eloAxis(curve, ({ elo }) => [elo.low ?? 0, elo.high ?? 0]);
  const bound = pathOf(curve, ({ elo }) => sweepBound(elo)).filter(([, elo]) => elo >= y[0] && elo <= y[1]);
  const sweep = curve.points.findLast(({ elo }) => sweepBound(elo) !== null);
  const [deed, open, drawn] =
    sweep?.elo.high === null ? ["won", "upper", "lower"] : ["lost", "lower", "upper"];
  const isSweeping = sweepBound(standings.elo) !== null;
  return (
    <section class="card">
      <h2>
        Elo of {first} <small>{formatElo(standings.elo)}</small>
      </h2>
      <CurveChart
        quantity={`Elo against ${second}`}
        curve={curve}
        series={[
          { shape: "line", tone, points: pathOf(curve, ({ elo }) => elo.value), name: "Estimate" },
          {
            shape: "polygon",
            tone,
            points: [...edge("high"), ...edge("low").reverse()],
            name: "95% interval",
          },
          { shape: "line", tone: `${tone} bound`, points: bound, name: `95% ${drawn} bound` },
        ]}
        guides={[{ y: 0, name: "Level" }]}
        y={y}
      />
      {bound.length > 0 && (
        <p class="note">
          {isSweeping
            ? `It has ${deed} every pair of games, so its Elo has no ${open} bound yet.`
            : `At first it ${deed} every pair of games, so its Elo had no ${open} bound.`}{" "}
          The dashed line is the {drawn} bound, at 95% confidence.
        </p>
      )}
    </section>
  );
}

const sweepBound = ({ value, low, high }: EloEstimate): number | null =>
  value === null ? (low ?? high) : null;

/** Every engine's fitted rating, in its own colour. */
export function RatingCurves({ match, curve }: Overview): JSX.Element {
  const series = match.engines.map(
    ({ name }, engine): Series => ({
      shape: "line",
      tone: toneOf(engine),
      points: pathOf(curve, ({ ratings }) => ratings?.[engine]),
      name,
    }),
  );
  return (
    <section class="card">
      <h2>Ratings</h2>
      <CurveChart
        quantity="Rating, in Elo from the mean"
        curve={curve}
        series={series}
        y={eloAxis(curve, ({ ratings = [] }) => ratings.map((rating) => rating ?? 0))}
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
