import type { JSX } from "preact";
import type { PairingStanding } from "../../record/standings";
import { ENOUGH_PAIRS, formatLos, pairsOf } from "../../stats/verdict";
import { formatElo, formatRecord } from "../format";
import type { Overview } from "../model/view";
import { formatTermination } from "./format";
import { type Column, nameOf, Table } from "./table";

const formatTime = (time: string): string => new Date(time).toLocaleString();

/** The statistics of each pairing, and what is needed to play the match again. */
export function Details(overview: Overview): JSX.Element {
  const { match, standings, curve } = overview;
  const endings = Object.entries(standings.terminations).sort(([, a], [, b]) => b - a);
  return (
    <section class="card">
      <h2>Details</h2>
      {!match.parameters && <Pairings {...overview} />}
      <dl>
        <dt>Endings</dt>
        <dd>
          {endings.map(([name, count]) => `${formatTermination(name)} ${count}`).join(", ") || "None yet"}
        </dd>
        <dt>Openings</dt>
        <dd>{`${match.book}, seed ${match.seed}${match.chess960 ? ", Chess960" : ""}`}</dd>
        <dt>Started</dt>
        <dd>{formatTime(match.startedAt)}</dd>
        {curve.resumptions.length > 0 && (
          <>
            <dt>Resumed</dt>
            <dd>
              {curve.resumptions
                .map(({ games, at }) => `after ${games} games (${formatTime(at)})`)
                .join(", ")}
            </dd>
          </>
        )}
        {match.engines.map(({ id, setup, sha256 }, engine) => (
          <>
            <dt>{nameOf(match, engine)}</dt>
            <dd>
              {id}; {setup}
              <code class="muted">SHA-256 {sha256}</code>
            </dd>
          </>
        ))}
      </dl>
    </section>
  );
}

function Pairings({ match, standings: { pairings } }: Overview): JSX.Element {
  const names = ({ first, second }: PairingStanding): JSX.Element => (
    <>
      {nameOf(match, first)} vs {nameOf(match, second)}
    </>
  );
  const columns: Column<PairingStanding>[] = [
    { label: "Pairing", class: "title", cell: names },
    { label: "Results", width: 140, cell: formatRecord },
    { label: "Pairs scoring 0, ½, 1, 1½, 2", width: 180, cell: ({ pentanomial }) => pentanomial.join(", ") },
    { label: "Elo", width: 130, cell: ({ elo }) => formatElo(elo) },
    { label: "Normalised Elo", width: 120, cell: ({ normalizedElo }) => formatElo(normalizedElo) },
    { label: "Likelihood of superiority", width: 110, cell: formatLos },
  ];
  const isTooNarrow = pairings.some(
    (pairing) => pairing.normalizedElo.error !== null && pairsOf(pairing) < ENOUGH_PAIRS,
  );
  return (
    <>
      <Table label="Pairings" columns={columns} rows={pairings} />
      {isTooNarrow && (
        <p class="note">Below {2 * ENOUGH_PAIRS} games, an error bar (±) is too narrow to trust.</p>
      )}
    </>
  );
}
