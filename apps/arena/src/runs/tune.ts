import { err, ok, type Result } from "@ferz/types";
import { type EngineCommand, findOption, type UciClient, type UciOption } from "@ferz/uci/client";
import type { TrafficLog } from "../files/traffic-log";
import { startAlone, TUNABLE } from "../play/entry";
import type { Parameter, TuneSettings } from "../record/match";
import type { EngineSpec } from "../settings/engine";
import { numberField, parseFields } from "../settings/fields";
import { type Rates, withRates } from "../settings/parameters";
import type { MatchPlan, MatchSettings } from "../settings/plan";
import { planMatch } from "./match-plan";

/** Ferz's options for its clock. Where it has none, they would only drift. */
const CLOCK_OPTIONS =
  /^(?:movesToPlan|incrementShare|hardLimit|unstableFactor|stabilityStep|stableDepth|trendDepths|score(?:Rise|Drop)|nodeShare|fallingScore)/;

export type SpsaSettings = Pick<TuneSettings, "alpha" | "gamma" | "aRatio"> & Rates;

export interface TuneRequest {
  readonly engine: EngineSpec;
  /** From a file. Without them, the ranges are those that the engine advertises. */
  readonly parameters?: readonly Parameter[];
  /** Names to choose by, in which `*` stands for any text. */
  readonly only?: readonly string[];
  readonly spsa: SpsaSettings;
}

interface Offer {
  readonly name: string;
  readonly command: EngineCommand;
  readonly options: readonly UciOption[];
  /** The options that are there only to be tuned. */
  readonly tunable: readonly UciOption[];
}

export function parseSpsa(words: readonly string[]): Result<SpsaSettings, string> {
  const [share, rate] = [numberField(0, 1), numberField(0.000001, 1)];
  const fields = parseFields(words, {
    alpha: share,
    gamma: share,
    a_ratio: share,
    c_share: rate,
    r_end: rate,
  });
  if (!fields.ok) return fields;
  const { alpha = 0.602, gamma = 0.101, a_ratio = 0.1, c_share = 0.05, r_end = 0.002 } = fields.value;
  return ok({ alpha, gamma, aRatio: a_ratio, cShare: c_share, rEnd: r_end });
}

/** A tune is a match of the engine against itself, and is played, saved and resumed as one. */
export async function planTune(
  request: TuneRequest,
  settings: MatchSettings,
  log?: TrafficLog,
): Promise<Result<MatchPlan, string>> {
  const { engine, spsa } = request;
  const offer = await offerOf(engine, log);
  if (!offer.ok) return offer;
  const name = engine.name ?? offer.value.name;
  const chosen = chooseParameters(request, offer.value);
  if (!chosen.ok) return err(`${name} ${chosen.error}`);

  const parameters = chosen.value;
  const options = engine.options.filter(([given]) => !parameters.some(({ name }) => sameName(name, given)));
  const { alpha, gamma, aRatio } = spsa;
  return planMatch(
    ["+", "-"].map((sign) => ({
      ...engine,
      command: offer.value.command,
      name: `${name} (${sign})`,
      options,
    })),
    { ...settings, tune: { parameters, iterations: settings.games / 2, alpha, gamma, aRatio } },
    log,
  );
}

const sameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

async function offerOf(engine: EngineSpec, log?: TrafficLog): Promise<Result<Offer, string>> {
  const plain = engine.command;
  const clients: UciClient[] = [];
  for (const environment of [{ FERZ_TUNING: "0" }, TUNABLE]) {
    const started = await startAlone({ ...engine, command: { ...plain, environment } }, log);
    if (!started.ok) return started;
    await started.value.quit();
    clients.push(started.value);
  }
  const [usual, { name, options }] = clients;
  const tunable = options.filter((option) => !findOption(usual.options, option.name));
  return ok({
    name,
    options,
    tunable,
    command: tunable.length > 0 ? { ...plain, environment: TUNABLE } : plain,
  });
}

/** The error reads on from the engine's name. */
function chooseParameters(request: TuneRequest, offer: Offer): Result<readonly Parameter[], string> {
  const { engine, only, parameters: listed } = request;
  let parameters = listed ?? advertisedParameters(request, offer);
  if (only) {
    const unmatched = only.find((pattern) => !parameters.some(({ name }) => matches(pattern, name)));
    if (unmatched !== undefined)
      return err(
        `has no parameter "${unmatched}"; it has ${parameters.map(({ name }) => name).join(", ") || "none"}`,
      );
    parameters = parameters.filter(({ name }) => only.some((pattern) => matches(pattern, name)));
  }
  if (parameters.length === 0)
    return err("does not say which of its options to tune; give --params FILE, or name them with --only");

  for (const parameter of parameters) {
    const { name, start, min, max } = parameter;
    const given = engine.options.find(([option]) => sameName(option, name));
    if (given && listed) return err(`is given both option.${name} and a line for it in --params: keep one`);
    if (!(start >= min && start <= max))
      return err(`takes ${min} to ${max} for ${name}, not ${given?.[1] ?? start}`);
    const misfit = misfitOf(parameter, offer.options);
    if (misfit) return err(misfit);
  }
  return ok(parameters);
}

/** Each starts at its default, or where `option.NAME=` puts it. */
function advertisedParameters({ engine, only, spsa }: TuneRequest, offer: Offer): Parameter[] {
  const inUse = offer.tunable.filter(({ name }) => engine.limits.tc || !CLOCK_OPTIONS.test(name));
  const candidates = !only ? inUse : offer.tunable.length > 0 ? offer.tunable : offer.options;
  return candidates.flatMap((option) => {
    if (option.type !== "spin" || !(option.min < option.max && option.max - option.min < Infinity)) return [];
    const { name, min, max } = option;
    const start = Number(engine.options.findLast(([given]) => sameName(given, name))?.[1] ?? option.default);
    return withRates({ name, type: "int", start, min, max }, spsa);
  });
}

function matches(pattern: string, name: string): boolean {
  const source = pattern.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*");
  return new RegExp(`^${source}$`, "i").test(name);
}

/** An engine would ignore a value that it cannot take, and the tune would learn from noise. */
function misfitOf({ name, type, min, max }: Parameter, options: readonly UciOption[]): string | undefined {
  const option = findOption(options, name);
  if (!option)
    return `has no option "${name}"; it has ${options.map((known) => known.name).join(", ") || "none"}`;
  if (option.type === "string") return undefined;
  if (option.type !== "spin") return `has ${name} as a ${option.type} option, which takes no number`;
  if (type === "float") return `takes only whole numbers for ${name}: make it an int, or a string option`;
  return min < option.min || max > option.max
    ? `takes ${option.min} to ${option.max} for ${name}, not ${min} to ${max}`
    : undefined;
}
