// OpenBench's SPSA input: a line for each option, as in `razorMargin, int, 160, 80, 320, 12, 0.002`.
import { err, ok, type Result } from "@ferz/types";
import type { Parameter } from "../record/match";

const FORMAT = "name, int or float, value, min, max, c_end, r_end";
const COMMENT = /^\s*(?:#|\/\/|[-=]{3})/;
const NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
const TYPE = /^(?:int|float)$/i;

/** For parameters that give no `c_end` or `r_end` of their own. */
export interface Rates {
  /** `c_end` as a share of the parameter's range. */
  readonly cShare: number;
  readonly rEnd: number;
}

export function withRates(range: Omit<Parameter, "cEnd" | "rEnd">, { cShare, rEnd }: Rates): Parameter {
  const cEnd = Number((cShare * (range.max - range.min)).toPrecision(6));
  return { ...range, cEnd: range.type === "int" ? Math.max(cEnd, 0.5) : cEnd, rEnd };
}

/** Skips blank lines, comments, and a title or a header. Fishtest's lines, which have no type, are whole numbers. */
export function readParameters(text: string, file: string, rates: Rates): Result<Parameter[], string> {
  const parameters = new Map<string, Parameter>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const fields = fieldsOf(line);
    const isHeading =
      parameters.size === 0 && !fields.some((field) => NUMBER.test(field) || TYPE.test(field));
    if (fields.length === 0 || COMMENT.test(line) || (isHeading && !/\s(?:int|float)\s+[-\d]/i.test(line)))
      continue;
    const parameter = parseParameter(fields, rates);
    if (!parameter.ok) return err(`${file}:${index + 1}: ${parameter.error}`);
    const key = parameter.value.name.toLowerCase();
    if (parameters.has(key)) return err(`${file}:${index + 1}: ${parameter.value.name} is listed twice`);
    parameters.set(key, parameter.value);
  }
  return parameters.size > 0
    ? ok([...parameters.values()])
    : err(`${file} holds no parameters; each needs a line of ${FORMAT}`);
}

/** A spreadsheet may save semicolons or tabs in place of the commas. */
function fieldsOf(line: string): string[] {
  const separator = /;.*;/.test(line) ? ";" : /,.*,.*,/.test(line) ? "," : /[,\t]/;
  const fields = line
    .replace(/\s#.*/, "")
    .split(separator)
    .map((field) =>
      field
        .trim()
        .replace(/^"(.*)"$/, "$1")
        .trim(),
    );
  while (fields.at(-1) === "") fields.pop();
  return fields;
}

function parseParameter([name, ...rest]: readonly string[], rates: Rates): Result<Parameter, string> {
  const typeName = NUMBER.test(rest[0]) ? "int" : (rest.shift() ?? "");
  if (name === "" || rest.length < 3 || rest.length > 5) return err(`expected ${FORMAT}`);
  if (!TYPE.test(typeName)) return err(`the type of ${name} is "${typeName}", expected int or float`);
  const misfit = rest.find((field) => !NUMBER.test(field) || !Number.isFinite(Number(field)));
  if (misfit !== undefined) return err(`"${misfit}" is not a number such as 12 or 0.002`);

  const type = typeName.toLowerCase() === "int" ? "int" : "float";
  const [start, min, max, ...given] = rest.map(Number);
  if (min >= max) return err(`the min of ${name}, ${min}, must be below its max, ${max}`);
  if (start < min || start > max) return err(`${name} starts at ${start}, outside ${min} to ${max}`);
  if (type === "int" && ![min, max].every(Number.isInteger))
    return err(`${name} is an int, so its min and max must be whole numbers`);
  const usual = withRates({ name, type, start, min, max }, rates);
  const [cEnd = usual.cEnd, rEnd = usual.rEnd] = given;
  return cEnd > 0 && rEnd > 0
    ? ok({ ...usual, cEnd, rEnd })
    : err(`the c_end and r_end of ${name} must be above 0`);
}
