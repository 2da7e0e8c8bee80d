import type { JSX } from "preact";
import { ranking, scoreAgainst } from "../../stats/crosstable";
import { formatElo, formatRating, formatRecord, formatScore } from "../format";
import type { Overview } from "../model/view";
import { compact } from "./format";
import { type Column, nameOf, Table } from "./table";

export function StandingsTable({ match, standings }: Overview): JSX.Element {
  const { engines } = standings;
  const isField = engines.length > 2;
  const columns: Column<number>[] = [
    { label: "Engine", class: "title", width: 100, cell: (at) => nameOf(match, at) },
    { label: "Results", width: 110, cell: (at) => formatRecord(engines[at]) },
    { label: "Score", width: 60, cell: (at) => formatScore(engines[at]) },
    isField
      ? { label: "Rating", cell: (at) => formatRating(engines[at].rating) }
      : { label: "Elo", cell: (at) => formatElo(engines[at].elo, 0) },
    { label: "Depth", width: 50, cell: (at) => engines[at].meanDepth?.toFixed(1) ?? "–" },
    {
      label: "Nodes/s",
      cell: (at) => (engines[at].nodesPerSecond === null ? "–" : compact(engines[at].nodesPerSecond)),
    },
  ];
  return (
    <section class="card">
      <h2>Standings</h2>
      <Table label="Standings" columns={columns} rows={ranking(standings)} />
      {isField && (
        <p class="note">Ratings are in Elo, fitted to all the games, with the engines' mean at 0.</p>
      )}
    </section>
  );
}

export function Crosstable({ match, standings }: Overview): JSX.Element {
  const order = ranking(standings);
  // In pixels, for a score as long as "99.5/100".
  const width = 36 + 16 * String(Math.max(...standings.pairings.map(({ games }) => games))).length;
  const opponents = order.map(
    (opponent, place): Column<number> => ({
      label: `vs ${place + 1}`,
      width,
      cell: (engine) => scoreAgainst(standings.pairings, engine, opponent) ?? "–",
    }),
  );
  const name = (engine: number): JSX.Element => (
    <>
      {order.indexOf(engine) + 1}. {nameOf(match, engine)}
    </>
  );
  return (
    <section class="card">
      <h2>
        Crosstable <small>points / games</small>
      </h2>
      <Table
        label="Crosstable"
        columns={[{ label: "Engine", class: "title", cell: name }, ...opponents]}
        rows={order}
      />
    </section>
  );
}
