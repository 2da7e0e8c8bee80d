// How a run ends: what it prints, and its exit code.

import type { Warning } from "../record/game";
import { type GateRecord, isSpoiled } from "../runs/gate";
import type { LadderResult } from "../runs/ladder";
import type { MatchResult } from "../runs/match";
import { countFaults } from "../stats/faults";
import { tunedValues } from "../stats/tuned-values";
import { countWarnings } from "../stats/warnings";
import { wrap } from "../views/format";
import { formatGate, formatLadder, formatSummary, formatTune } from "../views/terminal/summary";

const GATE_EXIT_CODES = { accepted: 0, rejected: 2, undecided: 3 } as const;

interface Output {
  readonly json?: boolean;
}

export function print(report: string | object): void {
  if (typeof report !== "string") console.log(JSON.stringify(report));
  else console.log(process.stdout.isTTY ? wrap(report, process.stdout.columns) : report);
}

export function reportMatch(result: MatchResult, { json }: Output): void {
  const { match, values, halted, engines, warnings } = result;
  if (!match.parameters || !values) print(json ? result : formatSummary(result));
  else if (json) {
    const tuned = tunedValues(match.parameters, values).map(([name, value]) => [name, Number(value)]);
    print({ ...result, tuned: halted ? undefined : Object.fromEntries(tuned) });
  }
  // Not wrapped, since the values are to be pasted.
  else console.log(formatTune(result, match.parameters, values));
  if (halted) failWith("an engine broke down, so there is no verdict");
  else if (match.strict) beStrict(countFaults(engines), warnings);
}

export function reportLadder(result: LadderResult, { json }: Output): void {
  print(json ? result : formatLadder(result));
  if (result.strict) beStrict(result.faults, result.warnings);
}

export function reportGate(record: GateRecord, { json }: Output): void {
  const { verdict, result } = record;
  print(json ? record : formatGate(record));
  if (verdict === "undecided" && result && isSpoiled(result))
    failWith("the base is at fault, so there is no verdict");
  else process.exitCode = GATE_EXIT_CODES[verdict];
}

function beStrict(faults: number, warnings: readonly Warning[]): void {
  if (faults + warnings.length > 0)
    failWith(`--strict allows no fault or warning (faults: ${faults}, warnings: ${countWarnings(warnings)})`);
}

/** Without throwing, so that the live view still gets its last events. */
function failWith(message: string): void {
  console.error(`error: ${message}`);
  process.exitCode = 1;
}
