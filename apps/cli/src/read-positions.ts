import { fail } from "@ferz/command/exit";
import { describeEpdError, type EpdError, type EpdRecord, parseEpdLine, readEpdLines } from "@ferz/notation";
import type { Result } from "@ferz/types";

/** Checks every line at once. One that cannot be used is named and left out, and makes the exit code 1. */
export function readPositions<T>(
  text: string,
  file: string,
  parse: (record: EpdRecord) => Result<T, EpdError>,
): { items: T[]; skipped: EpdError[] } {
  const lines = readEpdLines(text);
  if (!lines.ok) fail(describeEpdError(lines.error, file));
  const items: T[] = [];
  const skipped: EpdError[] = [];
  for (const line of lines.value) {
    const record = parseEpdLine(line);
    const item = record.ok ? parse(record.value) : record;
    if (item.ok) items.push(item.value);
    else skipped.push(item.error);
  }
  for (const error of skipped) console.error(`error: ${describeEpdError(error, file)}`);
  if (items.length === 0) fail(`${file} holds no positions${skipped.length > 0 ? " that can be used" : ""}`);
  if (skipped.length > 0) process.exitCode = 1;
  return { items, skipped };
}
