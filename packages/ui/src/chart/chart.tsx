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
  /** In the legend, once it has a point. */
  readonly name?: string;
}

/** A level line across the chart. */
export interface Guide {
  readonly y: number;
  readonly name?: string;
  readonly tone?: string;
}

export interface ChartProps {
  readonly label: string;
  readonly series: readonly Series[];
  /** Values beyond `y` are drawn on its edge. */
  readonly x: Range;
  readonly y: Range;
  /** Of the drawing, without the axes' names and the legend. */
  readonly height: number;
  /** Their names. Without them there are no ticks and no legend. */
  readonly axes?: { readonly x: string; readonly y: string };
  readonly guides?: readonly Guide[];
  readonly cursor?: number;
  readonly onPick?: (x: number) => void;
}

// In pixels.
const TICK_SPACING = { x: 70, y: 30 };
const MARGIN = { top: 8, bottom: 20 };
const DIGIT_WIDTH = 7;
const TICK_GAP = 7;

/** A swatch is drawn by the same rules of style as its series. */
const BLOCK = "M0 0H28V12H0Z";
const SWATCHES = { line: "M1 6H27", area: BLOCK, polygon: BLOCK, dots: "M14 6h0" };

/** A line of one point would not show. */
const shapeOf = ({ shape, points }: Series): Series["shape"] =>
  shape === "line" && points.length === 1 ? "dots" : shape;

const widthOf = (tick: number): number => String(tick).length * DIGIT_WIDTH;

/** Names are HTML around the drawing, so that they wrap and are never cut off. */
export function Chart(props: ChartProps): JSX.Element {
  const { axes, series, guides = [] } = props;
  if (!axes) return <Plot {...props} />;
  const keys = [
    ...series.filter(({ points }) => points.length > 0).map((one) => ({ ...one, shape: shapeOf(one) })),
    ...guides.map(({ name, tone = "" }) => ({ name, tone: `guide ${tone}`, shape: "line" as const })),
  ].filter(({ name }) => name !== undefined);
  return (
    <figure class="figure">
      <div class="y-axis">{axes.y}</div>
      <Plot {...props} />
      <div class="x-axis">{axes.x}</div>
      <ul class="legend" aria-label="Legend">
        {keys.map(({ name, tone, shape }) => (
          <li key={name}>
            <svg aria-hidden="true">
              <path class={`${shape} ${tone}`} d={SWATCHES[shape]} />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </figure>
  );
}

function Plot(props: ChartProps): JSX.Element {
  const { series, height, axes, guides = [], cursor, onPick } = props;
  const [frame, width] = useWidth();
  const [top, foot] = axes ? [MARGIN.top, height - MARGIN.bottom] : [0, height];
  const yTicks = axes ? ticks(props.y, (foot - top) / TICK_SPACING.y) : [];
  // Each side leaves room for its longest tick. The last on the x axis is centred on the edge.
  const left = axes ? Math.max(0, ...yTicks.map(widthOf)) + TICK_GAP : 0;
  const right = Math.max(left + 1, width - (axes ? widthOf(Math.ceil(props.x[1])) / 2 : 0));
  const xTicks = axes ? ticks(props.x, (right - left) / TICK_SPACING.x).filter(Number.isInteger) : [];
  const x = scale(props.x, [left, right]);
  const toPixels = scale(props.y, [foot, top]);
  const y = (value: number): number => toPixels(clamp(value, props.y));

  function draw(one: Series, key: number): JSX.Element | undefined {
    const [{ points, tone }, shape] = [one, shapeOf(one)];
    if (points.length === 0) return undefined;
    const pixels = points.map((point) => `${x(point[0]).toFixed(1)} ${y(point[1]).toFixed(1)}`);
    const close = shape === "area" ? `V${foot}H${x(points[0][0])}Z` : "";
    const path = shape === "dots" ? `M${pixels.join("h0M")}h0` : `M${pixels.join("L")}${close}`;
    return <path key={key} class={`${shape} ${tone}`} d={path} />;
  }

  function pick(event: PointerEvent): void {
    if (event.buttons !== 1 || !frame.current) return;
    const pixel = event.clientX - frame.current.getBoundingClientRect().left;
    onPick?.(clamp(scale([left, right], props.x)(pixel), props.x));
  }

  return (
    <div class={onPick ? "chart pickable" : "chart"} ref={frame} style={{ height }}>
      <svg role="img" aria-label={props.label} onPointerDown={pick} onPointerMove={pick}>
        {yTicks.map((tick) => (
          <g key={tick}>
            <path class="grid" d={`M${left} ${y(tick)}H${right}`} />
            <text x={left - TICK_GAP + 1} y={y(tick) + 4} text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
        {xTicks.map((tick) => (
          <text key={tick} x={x(tick)} y={height - 4} text-anchor="middle">
            {tick}
          </text>
        ))}
        {series.map(draw)}
        {guides.map((guide) => (
          <path key={guide.y} class={`guide ${guide.tone ?? ""}`} d={`M${left} ${y(guide.y)}H${right}`} />
        ))}
        {cursor !== undefined && <path class="cursor" d={`M${x(cursor)} ${top}V${foot}`} />}
      </svg>
    </div>
  );
}
