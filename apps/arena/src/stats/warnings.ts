import type { Warning, WarningKind } from "../record/game";

const WARNING_NAMES: Record<WarningKind, string> = {
  "illegal-pv": "illegal PV",
  "pv-past-end": "PV past the game's end",
  "bestmove-not-in-pv": "bestmove that is not the PV's first move",
  "false-mate": "mate score whose PV does not mate",
};

export const describeWarningCount = ({ kind, count }: Warning): string =>
  `${WARNING_NAMES[kind]}, in ${count} ${count === 1 ? "search" : "searches"}`;

const isAlike = (one: Warning, other: Warning): boolean =>
  one.engine === other.engine && one.kind === other.kind;

/** Keeps the first case for each engine and kind, and counts the rest. */
export function withWarning(warnings: readonly Warning[], warning: Warning): Warning[] {
  const at = warnings.findIndex((known) => isAlike(known, warning));
  if (at < 0) return [...warnings, warning];
  return warnings.with(at, { ...warnings[at], count: warnings[at].count + warning.count });
}

export const countWarnings = (warnings: readonly Warning[]): number =>
  warnings.reduce((total, { count }) => total + count, 0);
