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
  halted: "Stopped",
  lost: "Reconnecting",
};

/** What to do, and the flags that it adds to the command. */
const NEXT_STEPS = {
  complete: ["The games ran out first. Extend it", " --games N"],
  interrupted: ["Go on", ""],
  halted: ["Count faults as losses, and go on,", " --recover"],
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
  const { match, run, standings } = overview;
  const title = `${run.rung ? `Rung ${run.rung}: ` : ""}${titleOf(match)}`;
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
          {standings.finishedGames} of {standings.sprt && "at most "}
          {match.plannedGames} games
        </span>
        <p class="verdict">{standings.verdict}</p>
        <NextStep {...overview} />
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
    return (
      <Parameters
        parameters={match.parameters}
        values={standings.values}
        curve={curve}
        halted={standings.halted}
      />
    );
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

function NextStep({ status, standings, run: { resumeCommand } }: Overview): JSX.Element | null {
  if (status === "running" || (status === "complete" && standings.sprt?.accepted !== null)) return null;
  if (!resumeCommand) return <p class="note">It was not saved with --out, so it cannot go on.</p>;
  const [step, flag] = NEXT_STEPS[status];
  return (
    <p class="note">
      {step} with: <kbd>{resumeCommand + flag}</kbd>
    </p>
  );
}
