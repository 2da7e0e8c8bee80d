import { sum } from "simple-statistics";
import type { GameRecord } from "../record/game";
import type { EngineStanding, PairingStanding, Performance, SprtStatus } from "../record/standings";

/** Below this, an interval from the normal approximation is too narrow to trust. */
export const ENOUGH_PAIRS = 10;

const list = new Intl.ListFormat("en-GB");

export const pointsOf = ({ wins, draws }: Performance): number => wins + draws / 2;

export const pairsOf = ({ pentanomial }: Pick<Performance, "pentanomial">): number => sum([...pentanomial]);

export const percent = (share: number): string =>
  share > 0.999 ? "over 99.9%" : share < 0.001 ? "under 0.1%" : `${(100 * share).toFixed(1)}%`;

/** Who is stronger and how sure that is. */
export function verdictOf(
  engines: readonly EngineStanding[],
  pairings: readonly PairingStanding[],
  sprt: SprtStatus | null,
): string {
  if (pairings.every((pairing) => pairsOf(pairing) === 0))
    return "No opening has been played with both colours, so there is no verdict.";
  if (engines.length > 2) return fieldVerdict(engines, pairings);
  const [first, second] = engines;
  if (sprt?.accepted) return sprtVerdict(first.name, second.name, sprt);
  const verdict = first.los >= 0.5 ? duelVerdict(first, second) : duelVerdict(second, first);
  return sprt ? `The SPRT has not reached a bound. ${verdict}` : verdict;
}

/** The score of a tune's games says nothing of what it has gained. */
export function tuneVerdict(performance: Performance): string {
  const pairs = pairsOf(performance);
  return `These are the values after ${pairs} ${pairs === 1 ? "pair" : "pairs"} of games. Only a match against the old values can show a gain.`;
}

export const haltedVerdict = (culprit: string, { index, reason }: GameRecord): string =>
  `There is no verdict: ${culprit} broke down in game ${index + 1}, where ${reason}. With --recover, such games count as lost.`;

/** 1 if the results show the side they are counted for to be stronger, -1 if weaker, and 0 if neither. */
function shownSign({ elo, pentanomial }: Performance): number {
  if (elo.error !== null && pairsOf({ pentanomial }) < ENOUGH_PAIRS) return 0;
  return (elo.low ?? 0) > 0 ? 1 : (elo.high ?? 0) < 0 ? -1 : 0;
}

/** The likelihood of superiority rests on the normal approximation, and in few games claims more than they show. */
const isOverconfident = (performance: Performance): boolean =>
  shownSign(performance) === 0 && Math.abs(performance.los - 0.5) >= 0.475;

export const formatLos = (performance: Performance): string =>
  isOverconfident(performance) ? "too few games" : percent(performance.los);

function duelVerdict(leader: EngineStanding, trailer: EngineStanding): string {
  const { low, high } = leader.elo;
  if (shownSign(leader) > 0 && low !== null) {
    const gap = high === null ? `at least ${Math.round(low)}` : `${Math.round(low)} to ${Math.round(high)}`;
    return `${leader.name} is stronger than ${trailer.name}, by ${gap} Elo with 95% confidence.`;
  }
  if (leader.los === 0.5)
    return `${leader.name} and ${trailer.name} are level: these games show neither to be stronger.`;
  const odds = isOverconfident(leader) ? "" : ` (likelihood of superiority ${percent(leader.los)})`;
  return `${leader.name} may be stronger than ${trailer.name}${odds}, but these games are too few to be sure.`;
}

function sprtVerdict(
  first: string,
  second: string,
  { accepted, elo0, elo1, alpha, beta, model }: SprtStatus,
): string {
  const unit = model === "normalized" ? "normalized Elo" : "Elo";
  if (accepted === "H0")
    return `H0 is accepted: ${first} does not lead ${second} by ${elo1} ${unit} or more, at a ${percent(beta)} risk of error.`;
  const finding =
    elo0 < 0
      ? `${first} is not weaker than ${second} by ${-elo0} ${unit} or more`
      : `${first} is stronger than ${second}${elo0 > 0 ? ` by over ${elo0} ${unit}` : ""}`;
  return `H1 is accepted: ${finding}, at a ${percent(alpha)} risk of error.`;
}

/** About the leader of a round robin, or the one engine that met all others in a gauntlet. */
function fieldVerdict(engines: readonly EngineStanding[], pairings: readonly PairingStanding[]): string {
  const isGauntlet = pairings.every(({ first }) => first === 0);
  const points = engines.map(pointsOf);
  const subject = isGauntlet ? 0 : points.indexOf(Math.max(...points));
  const opponentsWith = (sign: number): string[] =>
    pairings.flatMap((pairing) => {
      if (pairing.first === subject) return shownSign(pairing) === sign ? engines[pairing.second].name : [];
      return pairing.second === subject && shownSign(pairing) === -sign ? engines[pairing.first].name : [];
    });
  const unclear = opponentsWith(0);
  if (opponentsWith(1).length + opponentsWith(-1).length === 0)
    return `These games are too few to tell ${engines[subject].name} apart from ${list.format(unclear)}.`;
  const findings = (
    [
      ["stronger than", opponentsWith(1)],
      ["weaker than", opponentsWith(-1)],
      ["not yet told apart from", unclear],
    ] as const
  ).flatMap(([relation, names]) => (names.length > 0 ? `${relation} ${list.format(names)}` : []));
  return `With 95% confidence, ${engines[subject].name} is ${findings.join("; ")}.`;
}
