import type { Parameter } from "../record/match";

/** As an engine is given it: whole, or with enough digits to show a thousandth of a nudge, and no exponent. */
export function formatValue({ type, cEnd }: Parameter, value: number): string {
  if (type === "int") return String(Math.round(value));
  return value.toFixed(Math.min(20, Math.max(1, 3 - Math.floor(Math.log10(cEnd))))).replace(/\.?0+$/, "");
}

/** Each parameter's name and value, in the order of the parameters. */
export const tunedValues = (
  parameters: readonly Parameter[],
  values: readonly number[],
): [string, string][] =>
  parameters.map((parameter, at) => [parameter.name, formatValue(parameter, values[at])]);

/** As words for `--engine`. */
export const asOptions = (parameters: readonly Parameter[], values: readonly number[]): string[] =>
  tunedValues(parameters, values).map(([name, value]) => `option.${name}=${value}`);

/** As OpenBench gives a tune's result: `name, value`, a line each. */
export const formatAsLines = (parameters: readonly Parameter[], values: readonly number[]): string =>
  tunedValues(parameters, values)
    .map((pair) => pair.join(", "))
    .join("\n");
