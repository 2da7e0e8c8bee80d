// A player's report, as rows of bars.
import type { Figure, MotifFigure, Place, PlayerReport } from "@ferz/api";
import { capitalised, MOTIF_NAMES } from "@ferz/api/words";

export interface Bar {
  readonly name: string;
  readonly value: number;
  /** How many it rests on. */
  readonly games: number;
  readonly positions: readonly Place[];
}

export interface BarChart {
  readonly title: string;
  /** Accuracy is a percentage, and more is better. Faults are drawn against the largest of them. */
  readonly measure: "accuracy" | "faults";
  readonly bars: readonly Bar[];
}

const accuracy = (title: string, figures: readonly Figure[]): BarChart => ({
  title,
  measure: "accuracy",
  bars: figures.map((figure) => ({ ...figure, value: figure.accuracy ?? 0 })),
});

const tactics = (title: string, figures: readonly MotifFigure[]): BarChart => ({
  title,
  measure: "faults",
  bars: figures.map((figure) => ({
    ...figure,
    name: capitalised(MOTIF_NAMES[figure.motif]),
    value: figure.positions.length,
  })),
});

export function chartsOf(report: PlayerReport): BarChart[] {
  const { overall, byColor, byPhase, byOpening, byTimeLeft, allowed, missed } = report;
  const charts: BarChart[] = [
    accuracy("Accuracy", overall.games > 0 ? [overall, ...byColor] : []),
    accuracy("Accuracy by phase", byPhase),
    tactics("Tactics allowed", allowed),
    tactics("Tactics missed", missed),
    {
      title: "Mistakes in 100 moves, by time left",
      measure: "faults",
      bars: byTimeLeft.map((figure) => ({
        ...figure,
        value: Math.round((100 * figure.positions.length) / figure.moves),
      })),
    },
    accuracy("Accuracy by opening", byOpening),
  ];
  return charts.filter(({ bars }) => bars.length > 0);
}
