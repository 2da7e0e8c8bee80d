// The parts of the schemas. Whatever is saved has one, and takes its type from it.
import { err, ok, type Result } from "@ferz/types";
import * as v from "valibot";

export type TypeOf<Shape extends v.GenericSchema> = v.InferOutput<Shape>;

export const text = v.string();
export const figure = v.pipe(v.number(), v.finite());
export const amount = v.pipe(figure, v.minValue(0));
export const positive = v.pipe(figure, v.gtValue(0));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const several = v.pipe(count, v.minValue(1));
export const flag = v.optional(v.boolean());
/** ISO 8601. */
export const timestamp = v.pipe(text, v.isoTimestamp());

export const listOf = <T>(item: v.GenericSchema<T>, least = 0): v.GenericSchema<readonly T[]> =>
  v.pipe(v.array(item), v.minLength(least));

export const pairOf = <T>(item: v.GenericSchema<T>): v.GenericSchema<readonly [T, T]> =>
  v.tuple([item, item]);

export const struct = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<Readonly<TypeOf<v.ObjectSchema<Entries, undefined>>>> => v.object(entries) as never;

/** Gives back the value itself, with any fields that the shape does not name. The error names the field at fault. */
export function checkShape<T>(shape: v.GenericSchema<T>, value: unknown): Result<T, string> {
  const [issue] = v.safeParse(shape, value, { abortEarly: true }).issues ?? [];
  if (!issue) return ok(value as T);
  const field = v.getDotPath(issue);
  if (field === null) return err(issue.message);
  return err(issue.input === undefined ? `${field} is missing` : `${field}: ${issue.message.slice(0, 200)}`);
}
