import type { JSX } from "preact";
import { cellOf, type Side, type Step } from "./placement";

export const PENS = ["green", "red", "blue", "yellow"] as const;
export type Pen = (typeof PENS)[number];

/** One that ends where it starts is a circle. */
export interface Arrow extends Step {
  readonly kind: "best" | "other" | "better" | Pen;
}

/** What a person drew. */
export interface Shape extends Arrow {
  readonly kind: Pen;
}

/** Earlier arrows lie on top. */
export function Arrows({ arrows, bottom }: { arrows: readonly Arrow[]; bottom: Side }): JSX.Element {
  return (
    <svg class="arrows" viewBox="-0.5 -0.5 8 8" aria-hidden="true">
      {arrows.toReversed().map((arrow) => outlineOf(arrow, bottom))}
    </svg>
  );
}

function outlineOf({ from, to, kind }: Arrow, bottom: Side): JSX.Element {
  const [x, y] = cellOf(from, bottom);
  if (from === to) return <circle class={`circle ${kind}`} cx={x} cy={y} r={0.45} />;
  const [toX, toY] = cellOf(to, bottom);
  const tip = Math.hypot(toX - x, toY - y) - 0.08;
  const neck = tip - 0.4;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const shaft = kind === "other" ? 0.055 : 0.09;
  const head = shaft + 0.16;
  return (
    <path
      class={`arrow ${kind}`}
      transform={`translate(${x} ${y}) rotate(${degrees})`}
      d={`M0.25 ${-shaft}H${neck}V${-head}L${tip} 0L${neck} ${head}V${shaft}H0.25Z`}
    />
  );
}
