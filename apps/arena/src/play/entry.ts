import { basename } from "node:path";
import { err, ok, type Result } from "@ferz/types";
import { describeFault, findOption, UciClient } from "@ferz/uci/client";
import { sha256Of } from "../files/sha256";
import type { TrafficLog } from "../files/traffic-log";
import { buildOf, type EngineSpec, type Entrant } from "../settings/engine";
import { describeLimits } from "../settings/limits";
import { type Rules, readyTimeout, STARTUP_MS } from "../settings/rules";
import { type Strength, strengthFor } from "../settings/strength";
import { tryOptions } from "./option-check";
import { printable } from "./printable";

/** Makes Ferz offer the margins of its search as options. */
export const TUNABLE = { FERZ_TUNING: "1" };

/** Starts each engine once, so that whatever is wrong with it comes out before the first game. */
export async function enter(
  specs: readonly EngineSpec[],
  rules: Rules,
  log?: TrafficLog,
): Promise<Result<Entrant[], string>> {
  const entrants: Entrant[] = [];
  for (const entrant of await Promise.all(specs.map((spec) => examine(spec, rules, log)))) {
    if (!entrant.ok) return entrant;
    let { name } = entrant.value;
    for (let copy = 2; entrants.some((other) => other.name === name); copy++)
      name = `${entrant.value.name} #${copy}`;
    entrants.push({ ...entrant.value, name });
  }
  return ok(entrants);
}

/** For a match that is resumed, by when a file that an option names may have gone. */
export async function checkOptions(
  entrant: Entrant,
  rules: Rules,
  log?: TrafficLog,
): Promise<Result<void, string>> {
  if (entrant.options.length === 0) return ok(undefined);
  const started = await startAlone(entrant, log);
  if (!started.ok) return started;
  const tried = await tryOptions(started.value, entrant, readyTimeout(rules));
  return tried.ok ? tried : err(`${entrant.name} ${tried.error}`);
}

/** Starts an engine outside any game. The error names it. */
export async function startAlone(spec: EngineSpec, log?: TrafficLog): Promise<Result<UciClient, string>> {
  const name = spec.name ?? basename(buildOf(spec.command));
  const started = await UciClient.start(spec.command, STARTUP_MS, undefined, log?.listener(name));
  return started.ok ? started : err(`${name} ${describeFault(started.error)}`);
}

async function examine(spec: EngineSpec, rules: Rules, log?: TrafficLog): Promise<Result<Entrant, string>> {
  const started = await startAlone(spec, log);
  if (!started.ok) return started;
  const client = started.value;
  const lacksOption = spec.options.some(([name]) => !findOption(client.options, name));
  // So that a tune's values can be pasted into a match.
  if (lacksOption && client.name.startsWith("Ferz ") && !spec.command.environment) {
    await client.quit();
    return examine({ ...spec, command: { ...spec.command, environment: TUNABLE } }, rules, log);
  }
  const entrant = await configure(client, spec, rules);
  await client.quit();
  return entrant.ok ? entrant : err(`${spec.name ?? client.name} ${entrant.error}`);
}

async function configure(
  client: UciClient,
  spec: EngineSpec,
  rules: Rules,
): Promise<Result<Entrant, string>> {
  const strength: Result<Strength, string> =
    spec.elo === undefined
      ? ok({ options: [], handicap: 0 })
      : strengthFor(spec.elo, client.name, client.options);
  if (!strength.ok) return strength;

  const clash = strength.value.options.find(([name, value]) =>
    spec.options.some((given) => given[0].toLowerCase() === name.toLowerCase() && given[1] !== value),
  );
  if (clash) return err(`is given both an Elo and option.${clash[0]}: keep one`);

  const options = [...spec.options, ...strength.value.options];
  if (spec.ponder) options.push(["Ponder", "true"]);
  if (rules.chess960) options.push(["UCI_Chess960", "true"]);
  const tried = await tryOptions(client, { ...spec, options }, readyTimeout(rules));
  if (!tried.ok) return tried;

  const handicap = spec.handicap ?? strength.value.handicap;
  const note = spec.handicap === undefined && strength.value.note ? ` (${strength.value.note})` : "";
  const setup = [describeLimits(spec.limits), ...options.map((option) => option.join("="))];
  if (handicap > 0) setup.push(`${Number((100 * handicap).toFixed(2))}% random moves${note}`);
  const { margin, restart, ponder, ignoreErrors } = spec;
  if (margin !== undefined) setup.push(`${margin} ms margin`);
  if (restart) setup.push("restarted for each game");
  return ok({
    name: printable(spec.name ?? (spec.elo === undefined ? client.name : `${client.name} at ${spec.elo}`)),
    id: printable(client.name),
    sha256: await sha256Of(buildOf(spec.command)),
    setup: printable(setup.join(", ")),
    command: spec.command,
    options,
    limits: spec.limits,
    handicap,
    margin,
    restart,
    ponder,
    ignoreErrors,
  });
}
