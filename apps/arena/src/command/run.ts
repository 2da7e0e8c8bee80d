import { resolve } from "node:path";
import { fail, orFail } from "@ferz/command/exit";
import { readText } from "@ferz/command/files";
import type { Command } from "commander";
import { TrafficLog } from "../files/traffic-log";
import type { Warning } from "../record/game";
import { type GateRecord, holdsGate, resumeGate, runGate } from "../runs/gate";
import { climbLadder, holdsLadder, type LadderResult, resumeLadder } from "../runs/ladder";
import { type MatchResult, type RunOptions, resumeMatch, startMatch } from "../runs/match";
import { planMatch } from "../runs/match-plan";
import { parseSpsa, planTune } from "../runs/tune";
import { readParameters } from "../settings/parameters";
import { tunedValues } from "../stats/tuned-values";
import { countWarnings } from "../stats/warnings";
import { alreadyHolds } from "../store/archive";
import { holdsMatch } from "../store/saved-match";
import { wrap } from "../views/format";
import { observersFor, watchFor } from "../views/server/observers";
import { toPaste } from "../views/terminal/paste";
import { formatGate, formatLadder, formatSummary, formatTune } from "../views/terminal/summary";
import { type ArenaOptions, engineOf, optionsOf, parsedSettings, settingsOf } from "./options";

const DEFAULT_ELO = 1200;
const DEFAULT_TUNE_GAMES = 20_000;
const GATE_EXIT_CODES = { accepted: 0, rejected: 2, undecided: 3 } as const;
const SIGNAL_EXIT_CODES = { SIGINT: 130, SIGTERM: 143 } as const;

export const runArena = (command: Command): Promise<void> =>
  runOrResume(command, async (options, run) => {
    const { engines: given, elo } = options;
    const isDefaultOpponent = given.length < 2;
    const words = isDefaultOpponent ? [given[0] ?? ["ferz"], ["stockfish"]] : given;
    const engines = words.map((own, place) =>
      engineOf(own, options, isDefaultOpponent ? (place === 1 ? (elo ?? DEFAULT_ELO) : undefined) : elo),
    );
    if (elo !== undefined && !engines.some((engine) => engine.elo === elo))
      fail('--elo sets the engine "stockfish"; give any other elo=N after its --engine');
    const plan = orFail(await planMatch(engines, settingsOf(options), run.log));
    const rounds = Math.ceil(plan.settings.games / 2);
    if (plan.openings.length < rounds && !plan.settings.sprt)
      console.error(
        `note: ${rounds} openings are needed and the book has ${plan.openings.length}, so they repeat`,
      );
    reportMatch(orFail(await startMatch(plan, options.out, run)), options);
  });

export const runLadder = (command: Command): Promise<void> =>
  runOrResume(command, async (options, run) => {
    if (options.engines.length > 1) fail("the ladder rates one engine");
    const request = {
      engine: engineOf(options.engines[0] ?? ["ferz"], options),
      stockfish: engineOf(["stockfish"], options),
      settings: settingsOf(options),
      rungs: options.rungs,
      firstElo: options.elo,
    };
    reportLadder(orFail(await climbLadder(request, options.out, run)), options);
  });

export const runTune = (command: Command): Promise<void> =>
  runOrResume(command, async (options, run) => {
    const { engines, params, only, games = DEFAULT_TUNE_GAMES } = options;
    if (engines.length > 1) fail("a tune has one engine, which plays itself");
    const spsa = parsedSettings("--spsa", options.spsa ?? true, parseSpsa);
    const request = {
      engine: engineOf(engines[0] ?? ["ferz"], options),
      parameters:
        params === undefined ? undefined : orFail(readParameters(await readText(params), params, spsa)),
      only,
      spsa,
    };
    const plan = orFail(await planTune(request, { ...settingsOf(options), games }, run.log));
    reportMatch(orFail(await startMatch(plan, options.out, run)), options);
  });

export const runGateCommand = (command: Command): Promise<void> =>
  runOrResume(command, async (options, run) => {
    const [candidate, base] = (["candidate", "base"] as const).map((role) => {
      const file = options[role] ?? fail(`the gate needs --${role} FILE`);
      return engineOf([`cmd=${resolve(file)}`, `name=${role}`], options);
    });
    const record = await runGate(candidate, base, settingsOf(options), options.out, {
      ...run,
      skipPerft: options.skipPerft,
      onStep: console.error,
    });
    reportGate(orFail(record), options);
  });

async function runOrResume(
  command: Command,
  start: (options: ArenaOptions, run: RunOptions) => Promise<void>,
): Promise<void> {
  const options = await optionsOf(command);
  const { out, resume, concurrency } = options;
  const games = command.getOptionValueSource("games") === "cli" ? options.games : undefined;
  if (out !== undefined && [holdsMatch, holdsLadder, holdsGate].some((holds) => holds(out)))
    fail(alreadyHolds(out));
  if (resume !== undefined && holdsLadder(resume) && games !== undefined)
    fail("--games cannot extend a ladder, whose rungs follow from one another");

  const log = options.log === undefined ? undefined : await TrafficLog.open(options.log);
  const signal = interruption();
  const watch = await watchFor(options.watch);
  const run: RunOptions = {
    signal,
    concurrency,
    log,
    observers: (directory) => observersFor(watch, directory),
  };
  if (resume === undefined) await start(options, run);
  else if (holdsLadder(resume)) reportLadder(orFail(await resumeLadder(resume, run)), options);
  else if (holdsGate(resume)) reportGate(orFail(await resumeGate(resume, { ...run, games })), options);
  else reportMatch(orFail(await resumeMatch(resume, { ...run, games })), options);
  await watch?.close();

  if (!signal.aborted) return;
  const saved = resume ?? out;
  console.error(saved ? `Interrupted. Go on with: ferz arena --resume ${toPaste([saved])}` : "Interrupted.");
  process.exitCode = signal.reason;
}

/** Ctrl-C ends the games and still reports. Where nothing heeds it, as while an engine starts, it ends the process. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const [name, exitCode] of Object.entries(SIGNAL_EXIT_CODES)) {
    process.on(name, () => {
      controller.abort(exitCode);
      setTimeout(() => process.exit(exitCode), 3000).unref();
    });
  }
  return controller.signal;
}

function print(report: string | object): void {
  if (typeof report !== "string") console.log(JSON.stringify(report));
  else console.log(process.stdout.isTTY ? wrap(report, process.stdout.columns) : report);
}

function reportMatch(result: MatchResult, { json }: ArenaOptions): void {
  const { parameters } = result.match;
  if (!parameters || !result.values) print(json ? result : formatSummary(result));
  else if (json) {
    const tuned = tunedValues(parameters, result.values).map(([name, value]) => [name, Number(value)]);
    print({ ...result, tuned: Object.fromEntries(tuned) });
  }
  // Not wrapped, since the values are to be pasted.
  else console.log(formatTune(result, parameters, result.values));
  if (result.match.strict) failOnWarnings(result.warnings);
}

function reportLadder(result: LadderResult, { json }: ArenaOptions): void {
  print(json ? result : formatLadder(result));
  if (result.strict) failOnWarnings(result.warnings);
}

function failOnWarnings(warnings: readonly Warning[]): void {
  if (warnings.length === 0) return;
  console.error(`error: --strict allows no warning, and the engines drew ${countWarnings(warnings)}`);
  process.exitCode = 1;
}

function reportGate(record: GateRecord, { json }: ArenaOptions): void {
  print(json ? record : formatGate(record));
  process.exitCode = GATE_EXIT_CODES[record.verdict];
}
