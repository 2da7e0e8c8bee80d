import type { Warning } from "../record/game";
import type { MatchInfo } from "../record/match";
import type { EloEstimate, FittedRating, Performance, SprtStatus } from "../record/standings";
import { pointsOf } from "../stats/verdict";

export function signed(value: number, digits = 1): string {
  const text = Math.abs(value).toFixed(digits);
  return Number(text) === 0 ? text : `${value < 0 ? "-" : "+"}${text}`;
}

export function formatElo({ value, low, high, error }: EloEstimate, digits = 1): string {
  if (value !== null && error !== null) return `${signed(value, digits)} ± ${error.toFixed(digits)}`;
  if (value !== null && low !== null && high !== null)
    return `${signed(value, 0)} (${signed(low, 0)} to ${signed(high, 0)})`;
  if (low !== null) return `at least ${signed(low, 0)}`;
  return high === null ? "-" : `at most ${signed(high, 0)}`;
}

export const formatRating = (rating: FittedRating | null): string =>
  rating ? `${signed(rating.value, 0)} ± ${rating.error.toFixed(0)}` : "-";

/** All that is needed to try it again. */
export function describeWarning({ message, game, fen, commands, info }: Warning, name: string): string[] {
  return [
    `${name}, game ${game + 1}: ${message}`,
    `  at ${fen}`,
    ...commands.map((line) => `  > ${line}`),
    `  < ${info}`,
  ];
}

export const formatRecord = ({ wins, draws, losses }: Performance): string => `+${wins} =${draws} -${losses}`;

export const formatScore = (performance: Performance): string =>
  performance.games === 0 ? "-" : `${((100 * pointsOf(performance)) / performance.games).toFixed(1)}%`;

export const formatLlr = ({ llr, lowerBound, upperBound }: SprtStatus): string =>
  `LLR ${llr.toFixed(2)} (${lowerBound.toFixed(2)}, ${upperBound.toFixed(2)})`;

/** Columns padded to fit. The first `leftAligned` hold text, and the rest figures. */
export function table(rows: readonly (readonly string[])[], leftAligned = 1): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < leftAligned ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

/** Who plays, and exactly how they are set. */
export function describeMatch({ engines, book, seed, chess960 }: MatchInfo): string[] {
  const rows = engines.map(({ name, id, sha256, setup }) => [
    name,
    `${name.startsWith(id) ? "" : `${id}, `}build ${sha256.slice(0, 8)}, ${setup}`,
  ]);
  return table([...rows, ["Openings", `${book}${chess960 ? ", Chess960" : ""}, seed ${seed}`]], 2);
}

/** Breaks long lines between words. What follows a label stays in its column. */
export function wrap(text: string, columns: number): string {
  return text.replace(/^(.{1,30}? {2,}(?=\S))?(.+)$/gm, (line, label = "", rest: string) => {
    if (line.length <= columns || columns < label.length + 20) return line;
    const pieces = rest.match(new RegExp(`\\S.{0,${columns - label.length - 1}}(?= |$)|\\S+`, "g")) ?? [];
    return label + pieces.join(`\n${" ".repeat(label.length)}`);
  });
}
