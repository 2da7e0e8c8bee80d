import { Credit, PieceSprite } from "@ferz/ui";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MatchInfo } from "../../record/match";
import type { Overview } from "../model/view";
import { EloCurve, RatingCurves } from "./curves";
import { Details } from "./details";
import { Games } from "./games";
import { Parameters } from "./parameters";
import type { GameList } from "./read-report";
import { SprtProgress } from "./sprt";
import { Crosstable, StandingsTable } from "./standings";

const STATUS_NAMES = {
  running: "Live",
  complete: "Finished",
  interrupted: "Interrupted",
  lost: "Reconnecting",
};

interface MatchPageProps {
  readonly overview: Overview;
  readonly games: GameList;
  /** Absent in a report. */
  readonly connected?: boolean;
  /** The running boards. */
  readonly children?: ComponentChildren;
}

export function MatchPage({ overview, games, connected, children }: MatchPageProps): JSX.Element {
  const { match, standings } = overview;
  const title = titleOf(match);
  const status = overview.status === "running" && !connected ? "lost" : overview.status;
  const nextStep = nextStepOf(overview);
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
          {standings.finishedGames} of {standings.sprt && "at most "}
          {match.plannedGames} games
        </span>
        <p class="verdict">{standings.verdict}</p>
        {nextStep && <p class="note">{nextStep}</p>}
      </header>
      <main>
        <div class="overview">
          {children}
          <Statistics {...overview} />
        </div>
        <Details {...overview} />
        <Games overview={overview} games={games} />
      </main>
      <footer>
        Ferz arena · <Credit />
      </footer>
    </>
  );
}

function Statistics(overview: Overview): JSX.Element {
  const { match, standings, curve } = overview;
  if (match.parameters && standings.values)
    return <Parameters parameters={match.parameters} values={standings.values} curve={curve} />;
  const isField = match.engines.length > 2;
  return (
    <div class="statistics">
      <StandingsTable {...overview} />
      {standings.sprt && <SprtProgress {...overview} sprt={standings.sprt} />}
      {isField && <Crosstable {...overview} />}
      {isField ? <RatingCurves {...overview} /> : <EloCurve {...overview} />}
    </div>
  );
}

function titleOf({ engines, format, parameters }: MatchInfo): string {
  const [first, ...others] = engines.map(({ name }) => name);
  if (parameters) return `A tune of ${first.replace(/ \(\+\)$/, "")}`;
  if (others.length === 1) return `${first} vs ${others[0]}`;
  return format === "gauntlet"
    ? `${first} vs ${others.length} engines`
    : `A round robin of ${engines.length} engines`;
}

function nextStepOf({ status, standings: { sprt } }: Overview): string | undefined {
  if (status === "interrupted") return "If it was saved with --out DIR, go on with: ferz arena --resume DIR";
  if (status === "complete" && sprt?.accepted === null)
    return "The games ran out first. If it was saved with --out DIR, extend it with: ferz arena --resume DIR --games N";
  return undefined;
}
