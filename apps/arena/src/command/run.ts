import { resolve } from "node:path";
import { fail, orFail } from "@ferz/command/exit";
import { readText } from "@ferz/command/files";
import { ok } from "@ferz/types";
import type { Command } from "commander";
import { TrafficLog } from "../files/traffic-log";
import type { Observer } from "../record/events";
import { holdsGate, resumeGate, runGate } from "../runs/gate";
import { climbLadder, holdsLadder, resumeLadder } from "../runs/ladder";
import { type ResumeOptions, type RunOptions, resumeMatch, startMatch } from "../runs/match";
import { planMatch } from "../runs/match-plan";
import { parseSpsa, planTune } from "../runs/tune";
import { readParameters } from "../settings/parameters";
import { checkUnused, holdDirectory } from "../store/directory";
import { holdsMatch } from "../store/saved-match";
import { startViews } from "../views/server/observers";
import { type ArenaOptions, engineOf, optionsOf, parsedSettings, settingsOf } from "./options";
import { reportGate, reportLadder, reportMatch } from "./report";

const DEFAULT_ELO = 1200;
const DEFAULT_TUNE_GAMES = 20_000;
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
  if (resume !== undefined && ![holdsMatch, holdsLadder, holdsGate].some((holds) => holds(resume)))
    fail(`${resume} holds no match; start one with --out`);
  const games = command.getOptionValueSource("games") === "cli" ? options.games : undefined;
  const saved = resume ?? out;

  const { signal, heeder } = interruption();
  const resumeCommand = orFail(
    await holdDirectory(saved, async () => {
      if (out !== undefined) orFail(await checkUnused(out));
      const log = options.log === undefined ? undefined : await TrafficLog.open(options.log);
      const isLadder = resume === undefined ? command.name() === "ladder" : holdsLadder(resume);
      const views = await startViews({ saved, watch: options.watch, isLadder });
      const run: RunOptions = {
        signal,
        concurrency,
        log,
        observers: async (directory) => [heeder, ...(await views.observersFor(directory))],
      };
      if (resume === undefined) await start(options, run);
      else await resumeRun(resume, options, { ...run, games });
      await views.close();
      return ok(views.resumeCommand);
    }),
  );

  if (!signal.aborted) return;
  console.error(resumeCommand ? `Interrupted. Go on with: ${resumeCommand}` : "Interrupted.");
  process.exitCode = signal.reason;
}

async function resumeRun(directory: string, options: ArenaOptions, run: ResumeOptions): Promise<void> {
  if (holdsLadder(directory)) {
    if (run.games !== undefined) fail("--games cannot extend a ladder, whose rungs follow from one another");
    return reportLadder(orFail(await resumeLadder(directory, run)), options);
  }
  const amended = { ...run, recover: options.recover };
  return holdsGate(directory)
    ? reportGate(orFail(await resumeGate(directory, amended)), options)
    : reportMatch(orFail(await resumeMatch(directory, amended)), options);
}

/** Ctrl-C ends the games and still reports. Where nothing heeds it, as while an engine starts, it ends the process. */
function interruption(): { signal: AbortSignal; heeder: Observer } {
  const controller = new AbortController();
  let deadline: NodeJS.Timeout | undefined;
  for (const [name, exitCode] of Object.entries(SIGNAL_EXIT_CODES)) {
    process.on(name, () => {
      controller.abort(exitCode);
      deadline = setTimeout(() => process.exit(exitCode), 3000).unref();
    });
  }
  // The report of a long match takes as long as it takes, unless Ctrl-C comes again.
  const heeder: Observer = { notify: ({ type }) => type === "match-finished" && clearTimeout(deadline) };
  return { signal: controller.signal, heeder };
}
