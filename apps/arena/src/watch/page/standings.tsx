import type { JSX } from "preact";
import type { Performance } from "../../events";
import type { Overview } from "../../report/contents";
import { formatElo, formatRecord, formatScore } from "../../terminal/format";
import { compact, toneOf } from "./format";

const share = ({ games, wins, draws }: Performance): number => (games === 0 ? 0 : (wins + draws / 2) / games);

export function StandingsTable({ standings }: Overview): JSX.Element {
  const ranked = [...standings.engines.entries()].sort(([, a], [, b]) => share(b) - share(a));
  return (
    <section class="card">
      <h2>Standings</h2>
      <div class="scroller">
        <table aria-label="Standings">
          <thead>
            <tr>
              <th class="text">Engine</th>
              <th>Results</th>
              <th>Score</th>
              <th>Elo</th>
              <th>Depth</th>
              <th>Nodes/s</th>
            </tr>
          </thead>
          <tbody>
            {ranked.map(([index, engine]) => (
              <tr key={index}>
                <td class={`name ${toneOf(index)}`}>{engine.name}</td>
                <td>{formatRecord(engine)}</td>
                <td>{formatScore(engine)}</td>
                <td>{formatElo(engine.elo, 0)}</td>
                <td>{engine.meanDepth?.toFixed(1) ?? "–"}</td>
                <td>{engine.nodesPerSecond === null ? "–" : compact(engine.nodesPerSecond)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

/** The statistics of each pairing, and what is needed to play the match again. */
export function Details({ match, standings }: Overview): JSX.Element {
  const endings = Object.entries(standings.terminations).sort(([, a], [, b]) => b - a);
  return (
    <section class="card">
      <h2>Details</h2>
      <div class="scroller">
        <table aria-label="Pairings">
          <thead>
            <tr>
              <th class="text">Engine</th>
              <th class="text">Opponent</th>
              <th>Results</th>
              <th>Pairs scoring 0, ½, 1, 1½, 2</th>
              <th>Elo</th>
              <th>Normalised Elo</th>
              <th title="Likelihood of superiority">LOS</th>
            </tr>
          </thead>
          <tbody>
            {standings.pairings.map((pairing) => (
              <tr key={`${pairing.first} ${pairing.second}`}>
                <td class={`name ${toneOf(pairing.first)}`}>{match.engines[pairing.first].name}</td>
                <td class={`name ${toneOf(pairing.second)}`}>{match.engines[pairing.second].name}</td>
                <td>{formatRecord(pairing)}</td>
                <td>{pairing.pentanomial.join(", ")}</td>
                <td>{formatElo(pairing.elo)}</td>
                <td>{formatElo(pairing.normalizedElo)}</td>
                <td>{(pairing.los * 100).toFixed(1)}%</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <dl>
        <dt>Endings</dt>
        <dd>
          {endings.map(([name, count]) => `${name.replaceAll("-", " ")} ${count}`).join(", ") || "None yet"}
        </dd>
        <dt>Openings</dt>
        <dd>{`${match.book}, seed ${match.seed}${match.chess960 ? ", Chess960" : ""}`}</dd>
        <dt>Started</dt>
        <dd>{new Date(match.startedAt).toLocaleString()}</dd>
        {match.engines.map(({ name, id, setup, sha256 }) => (
          <>
            <dt>{name}</dt>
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
