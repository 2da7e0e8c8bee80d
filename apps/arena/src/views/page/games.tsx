import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameRecord } from "../../record/game";
import type { GameSummary } from "../model/contents";
import type { Overview } from "../model/view";
import { FilterBar } from "./filter-bar";
import { formatResult } from "./format";
import { filterGames, type GameFilter, NO_FILTER } from "./game-filter";
import type { GameList } from "./read-report";
import { Replay } from "./replay";
import { type Column, nameOf, Table } from "./table";
import { Warnings } from "./warnings";

const PAGE_SIZE = 50;

/** `game` is undefined if it could not be had. Without `ply`, it opens where the book ends. It outlasts its match. */
interface Opened extends Pick<Overview, "match" | "run"> {
  readonly game: GameRecord | undefined;
  readonly ply?: number;
}

/** The warnings, the finished games, and the one being replayed. */
export function Games({ overview, games }: { overview: Overview; games: GameList }): JSX.Element {
  const { match, run, standings } = overview;
  const [filter, setFilter] = useState(NO_FILTER);
  const [wantedPage, setPage] = useState(0);
  const [opened, setOpened] = useState<Opened>();
  const section = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!opened) return;
    // The heading goes to the top, unless the screen is too low for the board as well.
    section.current?.querySelector(".replay")?.scrollIntoView({ block: "start" });
    section.current?.querySelector(".replay .board, .gone")?.scrollIntoView({ block: "nearest" });
  }, [opened]);
  useLayoutEffect(() => refilter(NO_FILTER), [match.startedAt]);
  const isOfThisMatch = opened?.match.startedAt === match.startedAt;

  const open = async (index: number, ply?: number): Promise<void> =>
    setOpened({ match, run, game: await games.load(index), ply });
  function refilter(next: GameFilter): void {
    setFilter(next);
    setPage(0);
  }
  const matching = useMemo(() => filterGames(games.summaries, filter), [games.summaries, filter]);
  const pages = Math.ceil(matching.length / PAGE_SIZE);
  const page = Math.min(wantedPage, Math.max(0, pages - 1));
  const listed = games.summaries.length;
  return (
    <div class="games" ref={section}>
      {standings.warnings.length > 0 && (
        <section class="card">
          <h2>Warnings</h2>
          <Warnings match={match} warnings={standings.warnings} onShow={({ game, ply }) => open(game, ply)} />
        </section>
      )}
      {opened?.game && (
        <Replay
          key={`${opened.match.startedAt} ${opened.game.index} ${opened.ply}`}
          match={opened.match}
          rung={opened.run.rung}
          game={opened.game}
          firstPly={opened.ply}
          onFindOpening={isOfThisMatch ? (text) => refilter({ ...NO_FILTER, text }) : undefined}
          onClose={() => setOpened(undefined)}
        />
      )}
      {opened && !opened.game && (
        <p class="card gone">
          The arena no longer serves this game. With --out, its report.html has every game.
        </p>
      )}
      <section class="card">
        <h2>
          {listed < standings.finishedGames ? "Latest games" : "Games"}
          <small>{matching.length < listed ? `${matching.length} of ${listed}` : listed}</small>
          {pages > 1 && (
            <select
              aria-label="Page"
              value={page}
              onChange={(event) => setPage(event.currentTarget.selectedIndex)}
            >
              {[...Array(pages).keys()].map((at) => (
                <option key={at} value={at}>{`Page ${at + 1} of ${pages}`}</option>
              ))}
            </select>
          )}
        </h2>
        <FilterBar overview={overview} filter={filter} onChange={refilter} />
        <Table
          label="Games"
          columns={columnsFor(overview)}
          rows={matching.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)}
          rowProps={({ index }) => ({
            "aria-current": isOfThisMatch && index === opened?.game?.index,
            onClick: () => open(index),
          })}
        />
        {matching.length === 0 && <p class="note">{listed === 0 ? "None yet." : "No game fits."}</p>}
      </section>
    </div>
  );
}

function columnsFor({ match }: Overview): Column<GameSummary>[] {
  const number = ({ index }: GameSummary): JSX.Element => (
    <button type="button" aria-label={`Replay game ${index + 1}`}>
      {index + 1}
    </button>
  );
  const ending = ({ culprit, reason, warnings }: GameSummary): JSX.Element => (
    <>
      <span class={culprit ? "fault" : "muted"}>{reason}</span>
      {warnings > 0 && (
        <span class="warned">{`, ${warnings} ${warnings === 1 ? "warning" : "warnings"}`}</span>
      )}
    </>
  );
  return [
    { label: "Game", cell: number },
    { label: "Result", cell: ({ result }) => formatResult(result) },
    { label: "Moves", cell: ({ plies }) => Math.ceil(plies / 2) },
    { label: "White", class: "text", cell: ({ white }) => nameOf(match, white) },
    { label: "Black", class: "text", cell: ({ black }) => nameOf(match, black) },
    { label: "Ending", class: "title", cell: ending },
    { label: "Opening", class: "title opening", cell: ({ opening }) => opening },
  ];
}
