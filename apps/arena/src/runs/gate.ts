// Accepts or rejects a change to an engine.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { err, ok, type Result } from "@ferz/types";
import * as v from "valibot";
import { BOOK } from "../book/choose";
import { readDocument, writeDocument } from "../files/document";
import { despitePauses } from "../play/pauses";
import { count, listOf, several, struct, type TypeOf, text } from "../record/shape";
import { buildOf, type EngineSpec, type Entrant } from "../settings/engine";
import { MATCH_SETTINGS, type MatchPlan, type MatchSettings } from "../settings/plan";
import { readyTimeout } from "../settings/rules";
import { countFaults } from "../stats/faults";
import { countWarnings } from "../stats/warnings";
import { holdsMatch, readPlan } from "../store/saved-match";
import { BENCH, type Bench, checkPerft, runBench } from "./gate-checks";
import {
  checkBuilds,
  type MatchResult,
  type ResumeOptions,
  type RunOptions,
  readResult,
  resumeMatch,
  startMatch,
} from "./match";
import { planMatch } from "./match-plan";

const GATE = { format: "ferz-gate", version: 1 };

const BUILD = struct({ file: text, sha256: text, id: text, setup: text, bench: v.optional(BENCH) });

const GATE_RECORD = struct({
  format: text,
  version: several,
  verdict: v.picklist(["accepted", "rejected", "undecided"]),
  /** The last step reached. */
  stage: v.picklist(["perft", "bench", "sprt"]),
  reason: text,
  /** The checks that the user left out. */
  skipped: v.optional(listOf(v.literal("perft"))),
  candidate: BUILD,
  base: BUILD,
  book: BOOK,
  seed: count,
  settings: MATCH_SETTINGS,
});

export interface GateRecord extends TypeOf<typeof GATE_RECORD> {
  /** From the candidate's side. It is saved, but worked out again from the games. */
  readonly result?: MatchResult;
}

export interface GateOptions extends RunOptions {
  readonly skipPerft?: boolean;
  readonly onStep?: (description: string) => void;
}

const gateFile = (directory: string): string => join(directory, "gate.json");

export const holdsGate = (directory: string): boolean => existsSync(gateFile(directory));

/** `settings` must have an SPRT. A fault of the base, or of the request, is an error and no verdict. */
export async function runGate(
  candidate: EngineSpec,
  base: EngineSpec,
  settings: MatchSettings,
  directory: string | undefined,
  options: GateOptions = {},
): Promise<Result<GateRecord, string>> {
  const plan = await planMatch([candidate, base], settings, options.log);
  if (!plan.ok) return plan;
  const record = await examine(plan.value, options);
  if (options.signal?.aborted) return err("interrupted before the first game");
  if (!record.ok) return record;
  await keep(record.value, directory);
  if (record.value.verdict === "rejected") return record;
  return conclude(record.value, plan.value, await startMatch(plan.value, directory, options), directory);
}

export async function resumeGate(
  directory: string,
  options: ResumeOptions,
): Promise<Result<GateRecord, string>> {
  const record = await readDocument(gateFile(directory), GATE, GATE_RECORD);
  if (!record.ok) return record;
  if (record.value.verdict !== "undecided") {
    if (options.games !== undefined)
      return err(`the gate has ${record.value.verdict} the candidate; leave out --games`);
    if (record.value.stage !== "sprt") return record;
    const result = await readResult(directory);
    return result.ok ? ok({ ...record.value, result: result.value }) : result;
  }
  if (!holdsMatch(directory))
    return err(`the gate in ${directory} ended before its first game; delete it and start again`);
  const match = await resumeMatch(directory, options);
  // Read afterwards, since resuming may amend it.
  const plan = await readPlan(directory);
  return plan.ok ? conclude(record.value, plan.value, match, directory) : plan;
}

async function examine(
  { entrants, settings, book }: MatchPlan,
  { skipPerft, onStep, signal, log }: GateOptions,
): Promise<Result<GateRecord, string>> {
  const [candidate, base] = entrants;
  const timeout = readyTimeout(settings.rules);
  const record: GateRecord = {
    ...GATE,
    verdict: "undecided",
    stage: "sprt",
    reason: "The SPRT has not finished.",
    skipped: skipPerft ? ["perft"] : [],
    candidate: describeBuild(candidate),
    base: describeBuild(base),
    book,
    seed: settings.seed,
    settings,
  };
  const reject = (stage: GateRecord["stage"], fault: string): Result<GateRecord, string> =>
    ok({ ...record, verdict: "rejected", stage, reason: `The candidate ${fault}.` });

  if (!skipPerft) {
    const perft = await despitePauses(() =>
      checkPerft(candidate.command, timeout, signal, log?.listener(candidate.name)),
    );
    if (!perft.ok) return reject("perft", perft.error);
  }
  onStep?.(skipPerft ? "perft: skipped" : "perft: the candidate counts correctly");

  const benches: Bench[] = [];
  for (const build of [base, candidate, candidate]) {
    const bench = await despitePauses(() => runBench(build.command, timeout, signal));
    if (!bench.ok) return build === base ? err(`the base ${bench.error}`) : reject("bench", bench.error);
    onStep?.(`bench: ${build.name} searches ${bench.value.nodes} nodes at ${bench.value.nps} nps`);
    benches.push(bench.value);
  }
  const [baseBench, bench, again] = benches;
  if (bench.nodes !== again.nodes)
    return reject("bench", `is not deterministic: bench gave ${bench.nodes} nodes, then ${again.nodes}`);
  return ok({
    ...record,
    candidate: { ...record.candidate, bench },
    base: { ...record.base, bench: baseBench },
  });
}

function describeBuild({ command, sha256, id, setup }: Entrant): TypeOf<typeof BUILD> {
  return { file: buildOf(command), sha256, id, setup };
}

async function conclude(
  pending: GateRecord,
  plan: MatchPlan,
  match: Result<MatchResult, string>,
  directory: string | undefined,
): Promise<Result<GateRecord, string>> {
  if (!match.ok) return match;
  const builds = await checkBuilds(plan);
  if (!builds.ok) return builds;
  const record = { ...pending, ...verdictOn(match.value), settings: plan.settings, result: match.value };
  await keep(record, directory);
  return ok(record);
}

/** Whether the base's faults leave nothing to judge the candidate by. */
export const isSpoiled = ({ engines: [, base], halted, match }: MatchResult): boolean =>
  halted || (match.strict === true && countFaults([base]) > 0);

function verdictOn(result: MatchResult): Pick<GateRecord, "verdict" | "reason"> {
  const { engines, sprt, verdict, warnings, match, halted } = result;
  const [candidate] = engines;
  if (candidate.breakdowns > 0)
    return {
      verdict: "rejected",
      reason: `The candidate broke down in ${candidate.breakdowns} of its games.`,
    };
  const blemishes = countFaults([candidate]) + countWarnings(warnings.filter(({ engine }) => engine === 0));
  if (match.strict && blemishes > 0)
    return {
      verdict: "rejected",
      reason: `--strict allows no warning or fault, and the candidate has ${blemishes}.`,
    };
  if (isSpoiled(result))
    return {
      verdict: "undecided",
      reason: halted ? verdict : "--strict allows no fault, and the base has made one.",
    };
  return {
    verdict: sprt?.accepted === "H1" ? "accepted" : sprt?.accepted === "H0" ? "rejected" : "undecided",
    reason: verdict,
  };
}

async function keep(record: GateRecord, directory: string | undefined): Promise<void> {
  if (directory !== undefined) await writeDocument(gateFile(directory), GATE, record);
}
