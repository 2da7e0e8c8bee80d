import { printable } from "../../play/printable";
import type { Warning } from "../../record/game";
import type { Parameter } from "../../record/match";
import type { EngineStanding, PairingStanding, Standings } from "../../record/standings";
import type { GateRecord } from "../../runs/gate";
import type { LadderResult } from "../../runs/ladder";
import type { MatchResult } from "../../runs/match";
import { ranking, scoreAgainst } from "../../stats/crosstable";
import type { ListStandings } from "../../stats/rating-list";
import { asOptions, formatAsLines, formatValue } from "../../stats/tuned-values";
import { formatLos } from "../../stats/verdict";
import { describeWarningCount } from "../../stats/warnings";
import {
  describeMatch,
  formatElo,
  formatLlr,
  formatRating,
  formatRecord,
  formatScore,
  table,
} from "../format";
import { toPaste } from "./paste";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Any more would not fit a screen. */
const MOST_IN_CROSSTABLE = 20;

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

  const order = isDuel ? [0, 1] : ranking(result);
  return [
    describeMatch(result.match),
    engineTable(order.map((engine) => engines[engine])),
    ...(isDuel ? [] : [crosstable(result, order), pairingTable(pairings, engines)]),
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
    ...(result.halted ? [] : [toPaste(asOptions(parameters, values)), formatAsLines(parameters, values)]),
  ].join("\n\n");
}

function conductFacts({ engines, terminations, warnings }: Standings): string[][] {
  const facts = [["Endings", counted(terminations) || "none"]];
  for (const { name, faults } of engines)
    if (counted(faults)) facts.push(["Faults", `${name}: ${counted(faults)}`]);
  return [...facts, ...warningFacts(warnings, engines)];
}

function warningFacts(
  warnings: readonly Warning[],
  engines: readonly { readonly name: string }[],
): string[][] {
  return warnings.flatMap((warning) => [
    ["Warning", `${engines[warning.engine].name}: ${describeWarningCount(warning)}`],
    ["", `first in game ${warning.game + 1}, at ${warning.fen}`],
  ]);
}

function duelFacts(standings: Standings): string[][] {
  const { elo, normalizedElo, pentanomial } = standings;
  return [
    ["Elo", `${formatElo(elo, 2)} (95%)`],
    ...(normalizedElo.value === null ? [] : [["nElo", formatElo(normalizedElo, 2)]]),
    ["LOS", formatLos(standings)],
    ["Pairs", `[${pentanomial.join(", ")}] scored 0, ½, 1, 1½ and 2`],
  ];
}

function engineTable(engines: readonly EngineStanding[]): string[] {
  // Between two engines, Elo has a line of its own.
  const inField = (cell: string): string[] => (engines.length > 2 ? [cell] : []);
  return table([
    ["", "Games", "Wins", "Draws", "Losses", "Score", ...inField("Rating"), "Depth", "Nodes/s"],
    ...engines.map((engine) => [
      engine.name,
      ...[engine.games, engine.wins, engine.draws, engine.losses].map(String),
      formatScore(engine),
      ...inField(formatRating(engine.rating)),
      engine.meanDepth?.toFixed(1) ?? "-",
      engine.nodesPerSecond === null ? "-" : compact.format(engine.nodesPerSecond),
    ]),
  ]);
}

/** Each row gives an engine's points against the engines of the numbered columns. */
function crosstable({ engines, pairings }: ListStandings, order: readonly number[]): string[] {
  return table([
    ["", ...order.map((_, place) => String(place + 1))],
    ...order.map((engine, place) => [
      `${place + 1} ${engines[engine].name}`,
      ...order.map((opponent) => scoreAgainst(pairings, engine, opponent) ?? "-"),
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
      formatLos(pairing),
    ]),
  ]);
}

export function formatRatingList(standings: ListStandings, isAnchored: boolean): string {
  const engines = standings.engines.map((engine) => ({ ...engine, name: printable(engine.name) }));
  const order = ranking(standings);
  const rows = order.map((engine, place) => {
    const { name, rating, games, wins, draws, losses } = engines[engine];
    const rated = isAnchored && rating ? formatRating(rating).replace("+", "") : formatRating(rating);
    return [
      `${place + 1} ${name}`,
      rated,
      ...[games, wins, draws, losses].map(String),
      formatScore(engines[engine]),
    ];
  });
  return [
    table([["", "Rating (95%)", "Games", "Wins", "Draws", "Losses", "Score"], ...rows]),
    ...(engines.length > MOST_IN_CROSSTABLE ? [] : [crosstable({ ...standings, engines }, order)]),
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

export function formatLadder({ engines, rungs, warnings, verdict }: LadderResult): string {
  const [engine] = engines;
  const rows = rungs.map(({ elo, wins, draws, losses }) => [elo, wins, draws, losses].map(String));
  return [
    `${engine.name}: build ${engine.sha256.slice(0, 8)}, ${engine.setup}`,
    table([["UCI_Elo", "Wins", "Draws", "Losses"], ...rows], 0).join("\n"),
    ...(warnings.length > 0 ? [table(warningFacts(warnings, engines), 2).join("\n")] : []),
    verdict,
  ].join("\n\n");
}

export function formatGate({ verdict, reason, skipped = [], result, candidate, base }: GateRecord): string {
  const builds = Object.entries({ candidate, base }).map(([role, { sha256, file }]) => [role, sha256, file]);
  const sentences = [
    `${verdict.toUpperCase()}.`,
    ...(reason === result?.verdict ? [] : [reason]),
    ...skipped.map((check) => `The ${check} check was skipped.`),
  ];
  // A candidate that broke down has a verdict, though its match has none.
  const summary =
    result &&
    formatSummary(
      result.halted && verdict === "rejected" ? { ...result, verdict: "The match was stopped." } : result,
    );
  return [...(summary ? [summary, ""] : []), ...table(builds, 3), sentences.join(" ")].join("\n");
}
