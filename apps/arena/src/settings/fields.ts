// Settings written as `key=value` words.
import { err, ok, type Result } from "@ferz/types";

export type FieldParser<T> = (text: string) => Result<T, string>;

export function numberField(min: number, max: number, { whole = false } = {}): FieldParser<number> {
  return (text) => {
    const value = /\d/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) return ok(value);
    return err(`expected a ${whole ? "whole " : ""}number from ${min} to ${max}`);
  };
}

export const countField = (min: number, max = 1e12): FieldParser<number> =>
  numberField(min, max, { whole: true });

export function choiceField<const T extends string>(...choices: T[]): FieldParser<T> {
  return (text) => {
    const choice = choices.find((known) => known === text.toLowerCase());
    return choice ? ok(choice) : err(`expected ${choices.join(" or ")}`);
  };
}

export const textField: FieldParser<string> = (text) => (text.trim() ? ok(text) : err("expected a value"));

/** The value is undefined where there is no `=`. */
export function splitField(word: string): [key: string, value?: string] {
  const at = word.indexOf("=");
  return at < 0 ? [word] : [word.slice(0, at).trim(), word.slice(at + 1)];
}

export function parseFields<T extends object>(
  words: readonly string[],
  parsers: { readonly [key in keyof T]: FieldParser<T[key]> },
): Result<Partial<T>, string> {
  const fields: Partial<T> = {};
  const keys = Object.keys(parsers) as (keyof T & string)[];
  for (const word of words) {
    const [name, text] = splitField(word);
    const key = keys.find((known) => known === name.toLowerCase());
    if (key === undefined || text === undefined)
      return err(`"${word}" is not a setting; expected ${keys.map((known) => `${known}=`).join(", ")}`);
    if (key in fields) return err(`${key}= is given twice`);
    const value = parsers[key](text);
    if (!value.ok) return err(`${word}: ${value.error}`);
    fields[key] = value.value;
  }
  return ok(fields);
}
