import type { JSX } from "preact";
import { clamp, type Range, scale, ticks } from "./scale";
import { useWidth } from "./use-width";

export type Point = readonly [x: number, y: number];

export interface Series {
  /** The class that gives it its colour. */
  readonly tone: string;
  readonly points: readonly Point[];
  /** A line, the area between the points and the foot of the chart, the polygon they outline, or dots. */
  readonly shape: "line" | "area" | "polygon" | "dots";
}

export interface Guide {
  readonly y: number;
  readonly label?: string;
  readonly tone?: string;
}

interface ChartProps {
  readonly label: string;
  readonly series: readonly Series[];
  /** Values beyond `y` are drawn on its edge. */
  readonly x: Range;
  readonly y: Range;
  readonly height: number;
  readonly axes?: boolean;
  readonly guides?: readonly Guide[];
  readonly cursor?: number;

  readonly onPick?: (x: number) => void;
}

const AXES_MARGIN = { left: 40, right: 14, top: 8, bottom: 22 };
const NO_MARGIN = { left: 0, right: 0, top: 0, bottom: 0 };
const PIXELS_PER_TICK = { x: 70, y: 30 };

export function Chart(props: ChartProps): JSX.Element {
  const { series, height, axes, guides = [], cursor, onPick } = props;
  const [frame, width] = useWidth();
  const margin = axes ? AXES_MARGIN : NO_MARGIN;
  const [left, right] = [margin.left, Math.max(width - margin.right, margin.left + 1)];
  const [top, foot] = [margin.top, height - margin.bottom];
  const x = scale(props.x, [left, right]);
  const toPixels = scale(props.y, [foot, top]);
  const y = (value: number): number => toPixels(clamp(value, props.y));

  function pathOf({ points, shape }: Series): string {
    const pixels = points.map((point) => `${x(point[0]).toFixed(1)} ${y(point[1]).toFixed(1)}`);
    if (pixels.length === 0) return "";
    if (shape === "dots") return `M${pixels.join("h0M")}h0`;
    return `M${pixels.join("L")}${shape === "area" ? `V${foot}H${x(points[0][0])}Z` : ""}`;
  }

  function pick(event: PointerEvent): void {
    if (event.buttons !== 1 || !frame.current) return;
    const pixel = event.clientX - frame.current.getBoundingClientRect().left;
    onPick?.(clamp(scale([left, right], props.x)(pixel), props.x));
  }

  const xTicks = axes ? ticks(props.x, (right - left) / PIXELS_PER_TICK.x).filter(Number.isInteger) : [];
  const yTicks = axes ? ticks(props.y, (foot - top) / PIXELS_PER_TICK.y) : [];
  return (
    <div class={onPick ? "chart pickable" : "chart"} ref={frame} style={{ height }}>
      <svg role="img" aria-label={props.label} onPointerDown={pick} onPointerMove={pick}>
        {yTicks.map((tick) => (
          <g key={tick}>
            <path class="grid" d={`M${left} ${y(tick)}H${right}`} />
            <text x={left - 7} y={y(tick) + 4} text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
        {xTicks.map((tick) => (
          <text key={tick} x={x(tick)} y={height - 5} text-anchor="middle">
            {tick}
          </text>
        ))}
        {series.map((one) => (
          <path key={one.shape + one.tone} class={`${one.shape} ${one.tone}`} d={pathOf(one)} />
        ))}
        {guides.map((guide) => (
          <g key={guide.y} class={`guide ${guide.tone ?? ""}`}>
            <path d={`M${left} ${y(guide.y)}H${right}`} />
            <text x={left + 6} y={y(guide.y) - 5}>
              {guide.label}
            </text>
          </g>
        ))}
        {cursor !== undefined && <path class="cursor" d={`M${x(cursor)} ${top}V${foot}`} />}
      </svg>
    </div>
  );
}
