import type { EngineStanding, PairingStanding, Parameter, Standings } from "../events";
import type { GateRecord } from "../gate/gate";
import type { LadderResult } from "../ladder";
import type { MatchResult } from "../match";
import { percent, pointsOf } from "../stats/verdict";
import { formatAsLines, formatAsOptions, formatValue } from "../tune/format";
import { describeMatch, formatElo, formatLlr, formatRecord, formatScore, table } from "./format";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

const counted = (counts: Readonly<Record<string, number>>): string =>
  Object.entries(counts)
    .sort(([, one], [, other]) => other - one)
    .map(([name, count]) => `${count} ${name.replaceAll("-", " ")}`)
    .join(", ");

/** The closing report of a match. Its last line is the verdict. */
export function formatSummary(result: MatchResult): string {
  const { engines, pairings, sprt } = result;
  const isDuel = engines.length === 2;
  const facts = isDuel ? duelFacts(result) : [];
  if (sprt) facts.push(["SPRT", `${formatLlr(sprt)} for [${sprt.elo0}, ${sprt.elo1}] in ${sprt.model} Elo`]);
  facts.push(...conductFacts(result));

  const ranked =
    isDuel || result.match.format === "gauntlet"
      ? engines
      : engines.toSorted((one, other) => pointsOf(other) - pointsOf(one));
  return [
    describeMatch(result.match),
    engineTable(ranked),
    ...(isDuel ? [] : [pairingTable(pairings, engines)]),
    table(facts, 2),
    [result.verdict],
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** The closing report of a tune. It ends with the values, in two forms to paste. */
export function formatTune(
  result: MatchResult,
  parameters: readonly Parameter[],
  values: readonly number[],
): string {
  const rows = parameters.map((parameter, at) => [
    parameter.name,
    ...[parameter.start, values[at], parameter.min, parameter.max].map((value) =>
      formatValue(parameter, value),
    ),
  ]);
  return [
    describeMatch(result.match).join("\n"),
    table([["", "Start", "Now", "Min", "Max"], ...rows]).join("\n"),
    table(conductFacts(result), 2).join("\n"),
    result.verdict,
    formatAsOptions(parameters, values),
    formatAsLines(parameters, values),
  ].join("\n\n");
}

function conductFacts({ engines, terminations }: Standings): string[][] {
  const facts = [["Endings", counted(terminations) || "none"]];
  for (const { name, faults } of engines)
    if (counted(faults)) facts.push(["Faults", `${name}: ${counted(faults)}`]);
  return facts;
}

function duelFacts({ elo, normalizedElo, los, pentanomial }: Standings): string[][] {
  return [
    ["Elo", `${formatElo(elo, 2)} (95%)`],
    ...(normalizedElo.value === null ? [] : [["nElo", formatElo(normalizedElo, 2)]]),
    ["LOS", percent(los)],
    ["Pairs", `[${pentanomial.join(", ")}] scored 0, ½, 1, 1½ and 2`],
  ];
}

function engineTable(engines: readonly EngineStanding[]): string[] {
  // Between two engines, Elo has a line of its own.
  const inField = (cell: string): string[] => (engines.length > 2 ? [cell] : []);
  return table([
    ["", "Games", "Wins", "Draws", "Losses", "Score", ...inField("Elo"), "Depth", "Nodes/s"],
    ...engines.map((engine) => [
      engine.name,
      ...[engine.games, engine.wins, engine.draws, engine.losses].map(String),
      formatScore(engine),
      ...inField(formatElo(engine.elo, 0)),
      engine.meanDepth?.toFixed(1) ?? "-",
      engine.nodesPerSecond === null ? "-" : compact.format(engine.nodesPerSecond),
    ]),
  ]);
}

function pairingTable(pairings: readonly PairingStanding[], engines: readonly EngineStanding[]): string[] {
  return table([
    ["", "Result", "Score", "Elo", "LOS"],
    ...pairings.map((pairing) => [
      `${engines[pairing.first].name} vs ${engines[pairing.second].name}`,
      formatRecord(pairing),
      formatScore(pairing),
      formatElo(pairing.elo),
      percent(pairing.los),
    ]),
  ]);
}

export function formatLadder({ engines: [engine], rungs, verdict }: LadderResult): string {
  const rows = rungs.map(({ elo, wins, draws, losses }) => [elo, wins, draws, losses].map(String));
  const heading = `${engine.name}: build ${engine.sha256.slice(0, 8)}, ${engine.setup}`;
  return [heading, "", ...table([["UCI_Elo", "Wins", "Draws", "Losses"], ...rows], 0), "", verdict].join(
    "\n",
  );
}

export function formatGate({ verdict, reason, result, candidate, base }: GateRecord): string {
  const builds = Object.entries({ candidate, base }).map(([role, { sha256, file }]) => [role, sha256, file]);
  return [
    ...(result ? [formatSummary(result), ""] : []),
    ...table(builds, 3),
    reason === result?.verdict ? `${verdict.toUpperCase()}.` : `${verdict.toUpperCase()}. ${reason}`,
  ].join("\n");
}
