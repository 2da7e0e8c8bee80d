import { Chart, type Point, type Range } from "@ferz/ui";
import type { JSX } from "preact";
import type { SprtStatus } from "../../events";
import type { Overview } from "../../report/contents";
import { formatElo, signed } from "../../terminal/format";
import type { CurvePoint } from "../curve";
import { toneOf } from "./format";

const HEIGHT = 170;
const LEAST_ELO_REACH = 5;

export const gamesAxis = (points: readonly CurvePoint[]): Range => [
  0,
  Math.max(10, points.at(-1)?.games ?? 0),
];

/** The first engine's Elo with its 95% interval. */
export function EloCurve({ match, standings, curve }: Overview): JSX.Element {
  const y = eloAxis(curve.points);
  const rated = curve.points.filter(({ elo }) => elo.low !== null || elo.high !== null);
  const band = [
    ...rated.map(({ games, elo }): Point => [games, elo.high ?? y[1]]),
    ...rated.map(({ games, elo }): Point => [games, elo.low ?? y[0]]).reverse(),
  ];
  const line = curve.points.flatMap(({ games, elo }): Point[] =>
    elo.value === null ? [] : [[games, elo.value]],
  );
  return (
    <section class="card">
      <h2>
        Elo of {match.engines[0].name} <small>{formatElo(standings.elo)}</small>
      </h2>
      <Chart
        label="Elo and its 95% interval, by games played"
        series={[
          { shape: "polygon", tone: toneOf(0), points: band },
          { shape: "line", tone: toneOf(0), points: line },
        ]}
        guides={[{ y: 0 }]}
        x={gamesAxis(curve.points)}
        y={y}
        height={HEIGHT}
        axes
      />
    </section>
  );
}

/** Fits zero and all but the first games, whose wild estimates would flatten the rest. */
function eloAxis(points: readonly CurvePoint[]): Range {
  const values = points
    .slice(points.length / 4)
    .flatMap(({ elo }) => [elo.low ?? 0, elo.value ?? 0, elo.high ?? 0]);
  const [low, high] = [Math.min(-LEAST_ELO_REACH, ...values), Math.max(LEAST_ELO_REACH, ...values)];
  return [low - (high - low) / 10, high + (high - low) / 10];
}

export function LlrCurve({ points, sprt }: { points: readonly CurvePoint[]; sprt: SprtStatus }): JSX.Element {
  const line = points.map(({ games, llr }): Point => [games, llr ?? 0]);
  return (
    <section class="card">
      <h2>
        Log-likelihood ratio
        <small>
          {signed(sprt.llr, 2)} {sprt.accepted && `· ${sprt.accepted} accepted`}
        </small>
      </h2>
      <Chart
        label="Log-likelihood ratio, by games played"
        series={[{ shape: "line", tone: toneOf(0), points: [[0, 0], ...line] }]}
        guides={[
          { y: sprt.upperBound, label: `H1: ${sprt.elo1} ${sprt.model} Elo`, tone: "accept" },
          { y: sprt.lowerBound, label: `H0: ${sprt.elo0} ${sprt.model} Elo`, tone: "reject" },
        ]}
        x={gamesAxis(points)}
        y={[sprt.lowerBound * 1.4, sprt.upperBound * 1.4]}
        height={HEIGHT}
        axes
      />
    </section>
  );
}
