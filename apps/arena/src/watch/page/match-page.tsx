import { Credit, PieceSprite } from "@ferz/ui";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Overview } from "../../report/contents";
import type { ListedGame } from "../../report/read";
import { EloCurve, LlrCurve } from "./curves";
import { Games } from "./games";
import { Parameters } from "./parameters";
import { Details, StandingsTable } from "./standings";

const STATUS_NAMES = {
  running: "Live",
  complete: "Finished",
  interrupted: "Interrupted",
  lost: "Reconnecting",
};

interface MatchPageProps {
  readonly overview: Overview;
  readonly games: readonly ListedGame[];
  /** Absent in a report. */
  readonly connected?: boolean;
  /** The running boards. */
  readonly children?: ComponentChildren;
}

export function MatchPage({ overview, games, connected, children }: MatchPageProps): JSX.Element {
  const { match, standings, curve } = overview;
  const names = match.engines.map(({ name }) => name);
  const title =
    match.format === "gauntlet" ? `${names[0]} vs ${names.slice(1).join(", ")}` : names.join(" vs ");
  const status = overview.status === "running" && !connected ? "lost" : overview.status;
  useEffect(() => {
    document.title = `${title} · Ferz arena`;
  }, [title]);

  return (
    <>
      <PieceSprite />
      <header>
        <h1>{title}</h1>
        <span class={`status ${status}`} role="status">
          {STATUS_NAMES[status]}
        </span>
        <span class="progress muted">
          {standings.finishedGames} {standings.sprt ? "games" : `of ${match.plannedGames} games`}
        </span>
        <p class="verdict">{standings.verdict}</p>
      </header>
      <main>
        <div class="overview">
          {children}
          {match.parameters && standings.values ? (
            <div class="tune">
              <Parameters parameters={match.parameters} values={standings.values} curve={curve} />
            </div>
          ) : (
            <div class="statistics">
              <StandingsTable {...overview} />
              <EloCurve {...overview} />
              {standings.sprt && <LlrCurve points={curve.points} sprt={standings.sprt} />}
            </div>
          )}
        </div>
        <Details {...overview} />
        <Games match={match} games={games} title={connected === undefined ? "Games" : "Latest games"} />
      </main>
      <footer>
        Ferz arena · <Credit />
      </footer>
    </>
  );
}
