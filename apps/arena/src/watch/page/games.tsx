import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameRecord, MatchInfo } from "../../events";
import type { ListedGame } from "../../report/read";
import { formatResult, toneOf } from "./format";
import { Replay } from "./replay";

const PAGE_SIZE = 50;

const FILTERS: Record<string, (game: ListedGame) => boolean> = {
  "All games": () => true,
  "Decisive games": ({ result }) => result !== "1/2-1/2",
  Draws: ({ result }) => result === "1/2-1/2",
  Faults: ({ culprit }) => culprit !== undefined,
};

interface GamesProps {
  readonly match: MatchInfo;
  readonly games: readonly ListedGame[];
  readonly title: string;
}

/** The finished games, and the one being replayed. */
export function Games({ match, games, title }: GamesProps): JSX.Element {
  const [filter, setFilter] = useState("All games");
  const [page, setPage] = useState(0);
  const [open, setOpen] = useState<GameRecord>();
  const section = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (open) section.current?.querySelector(".replay")?.scrollIntoView({ block: "nearest" });
  }, [open]);

  const matching = games.filter(FILTERS[filter]);
  const pages = Math.ceil(matching.length / PAGE_SIZE);
  const name = (engine: number): JSX.Element => (
    <td class={`name ${toneOf(engine)}`}>{match.engines[engine].name}</td>
  );
  return (
    <div class="games" ref={section}>
      {open && <Replay key={open.index} match={match} game={open} onClose={() => setOpen(undefined)} />}
      <section class="card">
        <h2>
          {title}
          <select
            aria-label="Show"
            onChange={(event) => {
              setFilter(event.currentTarget.value);
              setPage(0);
            }}
          >
            {Object.keys(FILTERS).map((label) => (
              <option key={label}>{label}</option>
            ))}
          </select>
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
        <div class="scroller">
          <table aria-label={title}>
            <thead>
              <tr>
                <th class="text">Game</th>
                <th class="text">White</th>
                <th class="text">Black</th>
                <th>Result</th>
                <th>Moves</th>
                <th class="text">Ending</th>
              </tr>
            </thead>
            <tbody>
              {matching.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((game) => (
                <tr
                  key={game.index}
                  aria-current={game.index === open?.index}
                  onClick={async () => setOpen({ ...game, moves: await game.loadMoves() })}
                >
                  <td class="text">
                    <button type="button" aria-label={`Replay game ${game.index + 1}`}>
                      {game.index + 1}
                    </button>
                  </td>
                  {name(game.white)}
                  {name(game.black)}
                  <td>{formatResult(game.result)}</td>
                  <td>{Math.ceil(game.plies / 2)}</td>
                  <td class={game.culprit ? "text fault" : "text muted"}>{game.reason}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        {matching.length === 0 && <p class="muted">None.</p>}
      </section>
    </div>
  );
}
