import type { Point, Range } from "@ferz/ui";
import type { JSX } from "preact";
import type { Parameter } from "../../record/match";
import { asOptions, formatAsLines, formatValue } from "../../stats/tuned-values";
import type { Curve } from "../model/curve";
import { shellWords } from "../shell";
import { CurveChart, pathOf } from "./curves";
import { toneOf } from "./format";

interface TuneProps {
  readonly parameters: readonly Parameter[];
  readonly values: readonly number[];
  readonly curve: Curve;
  /** By a fault, so that the values mean nothing. */
  readonly halted?: boolean;
}

/** Each parameter's path through a tune, and the values to paste. */
export function Parameters({ parameters, values, curve, halted }: TuneProps): JSX.Element {
  return (
    <div class="tune">
      <div class="parameters">
        {parameters.map((parameter, at) => {
          const { name, start } = parameter;
          const path = pathOf(curve, (point) => point.values?.[at]);
          return (
            <section class="card" key={name}>
              <h2>
                {name}
                <small>
                  {formatValue(parameter, start)} → {formatValue(parameter, values[at])}
                </small>
              </h2>
              <CurveChart
                quantity={`Value of ${name}`}
                curve={curve}
                series={[{ shape: "line", tone: toneOf(0), points: [[0, start], ...path], name: "Tuned" }]}
                guides={[{ y: start, name: "Start" }]}
                y={valueAxis(parameter, path)}
              />
            </section>
          );
        })}
      </div>
      {!halted && (
        <section class="card">
          <h2>Values to paste</h2>
          <pre>{shellWords(asOptions(parameters, values), navigator.userAgent.includes("Windows"))}</pre>
          <pre>{formatAsLines(parameters, values)}</pre>
        </section>
      )}
    </div>
  );
}

/** At least a nudge either way, so that a drift within the noise looks small. */
function valueAxis({ start, cEnd }: Parameter, path: readonly Point[]): Range {
  const values = path.map(([, value]) => value);
  return [Math.min(start - cEnd, ...values), Math.max(start + cEnd, ...values)];
}
